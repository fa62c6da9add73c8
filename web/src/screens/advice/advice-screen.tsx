import { defineWords } from '../../app/language';
import { numberParam, param, setParams } from '../../app/router';
import type { CardRules } from '../../engine/rules';
import type { AdviceRequest } from '../../engine/solve';
import { useAnswer } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { rulesArgument, type Command } from '../../ui/command-line';
import { Choice, NumberField } from '../../ui/fields';
import { RollEntry } from '../../ui/keypad';
import { Page, Panel } from '../../ui/layout';
import { Options } from '../../ui/options';
import { RulesPicker, useCardRules, type ChosenRules } from '../../ui/rules-picker';
import { ShareButton } from '../../ui/share';
import { common } from '../../ui/words';
import { CardEditor } from './card-editor';

const words = defineWords({
  lead: [
    'The best move in any position, and what every other one costs.',
    '任何局面下的最佳走法，以及其他走法的代价。',
  ],
  position: ['This position', '当前局面'],
  rerolls: ['Rerolls left', '还可重掷几次'],
  bonusThrow: [(count: number) => `${count} (bonus)`, (count: number) => `${count}（加掷）`],
  goal: ['Play for', '目标'],
  mean: ['Most points', '平均最高'],
  target: ['A target', '达到分数'],
  opponent: ['The win', '赢过对手'],
  atLeast: ['Finish with at least', '总分至少达到'],
  ownCard: ['Your card', '你的记分卡'],
  theirCard: ['The opponent’s card', '对手的记分卡'],
  enterDice: ['Tap in your dice, and the advice appears here.', '点选你的骰子，建议就会显示在这里。'],
  enterTarget: ['Give the total that you need.', '请输入你要达到的总分。'],
  aboutMean: [
    '“Expected” is the final total on average, with perfect play from here.',
    '“期望得分”是此后每步都走最佳时的平均最终总分。',
  ],
  aboutTarget: [
    'The chance is of reaching the target by playing for it. The other columns are for playing for most points.',
    '概率是此后一直为达到目标而走时的成功率；其余两列按追求平均最高分计算。',
  ],
  aboutOpponent: [
    'The chance is of finishing ahead of an opponent who plays for most points. A tie counts half.',
    '概率是最终领先的机会：假定对手按平均最高分来走，平局算一半。',
  ],
});

type Goal = 'mean' | 'target' | 'opponent';

function goalInLink(): Goal {
  const goals = ['target', 'opponent'] as const;
  return (
    goals.find((goal) => param('goal') === goal) ?? goals.find((goal) => param(goal) !== undefined) ?? 'mean'
  );
}

function commandFor({ rules, roll, rolls_left, card, target, opponent }: AdviceRequest): Command {
  return [
    ...['advise', roll, '--rules', rulesArgument(rules), '--rolls-left', String(rolls_left)],
    ...(card === '' ? [] : ['--card', card]),
    ...(target === undefined ? [] : ['--target', String(target)]),
    ...(opponent === undefined ? [] : ['--opponent', opponent]),
  ];
}

function Answer({ rules, request, goal }: { rules: CardRules; request: AdviceRequest; goal: Goal }) {
  const lacksDice = request.roll.length < rules.dice;
  const lacksTarget = goal === 'target' && request.target === undefined;
  const work = useAnswer('advise', lacksDice || lacksTarget ? undefined : request);
  const about = { mean: words.aboutMean, target: words.aboutTarget, opponent: words.aboutOpponent }[goal];
  return (
    <Panel>
      {(lacksDice || lacksTarget) && <p class="quiet">{lacksDice ? words.enterDice : words.enterTarget}</p>}
      <Awaited work={work} command={commandFor(request)}>
        {({ options }) => (
          <>
            <Options options={options} rules={rules} />
            <p class="quiet">{about}</p>
          </>
        )}
      </Awaited>
    </Panel>
  );
}

function Position({ chosen, rules }: { chosen: ChosenRules; rules: CardRules }) {
  const goal = goalInLink();
  const request: AdviceRequest = {
    rules: chosen.source,
    roll: (param('roll') ?? '').replace(/\D/g, '').slice(0, rules.dice + 1),
    rolls_left: numberParam('left') ?? rules.rolls - 1,
    card: param('card') ?? '',
    target: goal === 'target' ? numberParam('target') : undefined,
    opponent: goal === 'opponent' ? (param('opponent') ?? '') : undefined,
  };
  const rerolls = Array.from({ length: rules.rolls + 1 }, (_, count) => count);
  return (
    <div class="columns answered">
      <div class="tray">
        <RollEntry kind={rules} dice={request.roll} onChange={(roll) => setParams({ roll })} />
      </div>
      <Answer rules={rules} request={request} goal={goal} />
      <div class="stack">
        <Panel>
          <Choice
            label={words.rerolls}
            options={rerolls.map((count) => [
              count,
              count < rules.rolls ? String(count) : words.bonusThrow(count),
            ])}
            value={request.rolls_left}
            onChange={(left) => setParams({ left })}
          />
          <Choice<Goal>
            label={words.goal}
            options={(['mean', 'target', 'opponent'] as const).map((value) => [value, words[value]])}
            value={goal}
            onChange={(value) => setParams({ goal: value, target: undefined, opponent: undefined })}
          />
          {goal === 'target' && (
            <NumberField
              label={words.atLeast}
              max={100_000}
              value={request.target}
              onChange={(target) => setParams({ target })}
            />
          )}
          <RulesPicker {...chosen} />
        </Panel>
        <CardEditor
          title={words.ownCard}
          rules={rules}
          card={request.card}
          onChange={(card) => setParams({ card })}
        />
        {request.opponent !== undefined && (
          <CardEditor
            title={words.theirCard}
            rules={rules}
            card={request.opponent}
            onChange={(opponent) => setParams({ goal, opponent })}
          />
        )}
      </div>
    </div>
  );
}

export function AdviceScreen() {
  const chosen = useCardRules('yahtzee');
  return (
    <Page
      title={common.advice}
      lead={words.lead}
      tools={<ShareButton title={words.position} hash={() => location.hash} />}
    >
      {chosen.rules ? (
        <Position chosen={chosen} rules={chosen.rules} />
      ) : (
        chosen.error !== undefined && <RulesPicker {...chosen} />
      )}
    </Page>
  );
}
