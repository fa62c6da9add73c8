import { words } from '../../app/language';
import { packRules } from '../../app/links';
import { href, numberParam, param, route, setParams } from '../../app/router';
import type { CardRules, CardSums, RulesSource } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Failure } from '../../ui/awaited';
import { Check, Choice, NumberField } from '../../ui/fields';
import { IconButton } from '../../ui/icon';
import { Page, Panel } from '../../ui/layout';
import { RulesPicker, useCardRules, type ChosenRules } from '../../ui/rules-picker';
import { ShareButton } from '../../ui/share';
import './advice.css';
import { Answer } from './answer';
import { CardEditor } from './card-editor';
import {
  change,
  goalInLink,
  goals,
  newCards,
  steps,
  throwParams,
  turnInLink,
  undo,
  useOwnSteps,
} from './position';
import { ThrowTray } from './throw-tray';

function Picker(chosen: ChosenRules) {
  const choose = (source: RulesSource) =>
    change(words.advice.changedGame, { ...newCards, rules: packRules(source) });
  return <RulesPicker {...chosen} onChange={choose} />;
}

function Ending({ total }: { total: number }) {
  return (
    <>
      <p class="instruction" role="status">
        <span>{words.advice.finished}</span>
        <strong>{words.advice.finalScore(total)}</strong>
      </p>
      <button type="button" class="button primary" onClick={() => change(words.advice.newGame, newCards)}>
        {words.advice.newGame}
      </button>
    </>
  );
}

/** Says beforehand if advice means a wait. */
function Outlook({ source, own: { card, extra, saved } }: { source: RulesSource; own: CardSums }) {
  const warning = useAnswer('estimate', { rules: source, card, extra, saved }).value?.warning;
  return warning === undefined ? null : <p class="callout">{warning}</p>;
}

function Game({ chosen, rules: usualRules }: { chosen: ChosenRules; rules: CardRules }) {
  const { source } = chosen;
  const goal = goalInLink();
  const saved = numberParam('saved');
  const card = param('card') ?? '';
  const theirCard = param('opponent') ?? '';
  const target = goal === 'target' ? numberParam('target') : undefined;
  const own = useAnswer('card', { rules: source, card, saved });
  const theirTotal = goal === 'opponent' ? numberParam('opponent_total') : undefined;
  const theirSaved = numberParam('opponent_saved');
  const hasTheirCard = goal === 'opponent' && theirTotal === undefined;
  const theirs = useAnswer(
    'card',
    hasTheirCard ? { rules: source, card: theirCard, saved: theirSaved } : undefined,
  );
  // The last turn may have more throws than the others.
  const rules = { ...usualRules, rolls: own.latest?.rolls ?? usualRules.rolls };
  const turn = turnInLink(rules, own.latest);
  const hasThrowsInHand = (saved ?? own.latest?.saved) !== undefined;
  const grantThrow = (isGranted: boolean) => {
    const ordinary = rules.rolls + (isGranted ? 1 : 0);
    setParams(throwParams(rules, { ...turn, ordinary, made: Math.min(turn.made, ordinary) }));
  };

  const answer = () => {
    const error = own.error ?? theirs.error;
    const lacking = rules.dice - turn.roll.length;
    if (error !== undefined) return <Failure error={error} />;
    if (own.latest?.full) return <Ending total={own.latest.total} />;
    if (lacking > 0) {
      return (
        <>
          <p class="quiet">{turn.kept > 0 ? words.advice.enterNew(lacking) : words.advice.enterDice}</p>
          {own.value && <Outlook source={source} own={own.value} />}
        </>
      );
    }
    if (goal === 'target' && target === undefined) return <p class="quiet">{words.advice.enterTarget}</p>;
    if (!own.value || theirs.working) return null;
    return (
      <Answer {...{ source, rules, turn, target }} own={own.value} opponent={theirTotal ?? theirs.value} />
    );
  };

  return (
    <div class="columns answered">
      <div>{!own.latest?.full && <ThrowTray rules={rules} turn={turn} card={own.latest} />}</div>
      <div class={turn.roll.length < rules.dice ? undefined : 'advice-answer'}>
        <Panel>{answer()}</Panel>
      </div>
      <div class="stack">
        <Panel>
          <Choice
            label={words.advice.goal}
            options={goals.map((value) => [value, words.advice[value]])}
            value={goal}
            onChange={(value) => setParams({ goal: value })}
          />
          {goal === 'target' && (
            <NumberField
              label={words.advice.atLeast}
              max={100_000}
              value={target}
              onChange={(value) => setParams({ goal, target: value })}
            />
          )}
          {goal === 'opponent' && (
            <NumberField
              label={words.advice.theirTotal}
              max={100_000}
              value={theirTotal}
              onChange={(total) => setParams({ goal, opponent_total: total })}
            />
          )}
          {hasThrowsInHand && (
            <NumberField
              label={words.advice.saved}
              max={99}
              value={saved ?? own.latest?.saved}
              onChange={(count) => setParams({ saved: count })}
            />
          )}
          {hasThrowsInHand && hasTheirCard && (
            <NumberField
              label={words.advice.theirSaved}
              max={99}
              value={theirSaved ?? theirs.latest?.saved}
              onChange={(count) => setParams({ opponent_saved: count })}
            />
          )}
          {own.latest?.takes_granted_throw && (
            <Check
              label={words.advice.bonusThrow}
              checked={turn.ordinary > rules.rolls}
              onChange={grantThrow}
            />
          )}
          <Picker {...chosen} />
        </Panel>
        <CardEditor
          title={words.advice.ownCard}
          rules={rules}
          card={card}
          sums={own}
          onChange={(text) =>
            change(words.advice.changedCard, { card: text, ...(text === '' && { saved: undefined }) })
          }
        />
        {hasTheirCard && (
          <CardEditor
            title={words.advice.theirCard}
            rules={rules}
            card={theirCard}
            sums={theirs}
            onChange={(text) =>
              change(words.advice.changedCard, {
                goal,
                opponent: text,
                ...(text === '' && { opponent_saved: undefined }),
              })
            }
          />
        )}
      </div>
    </div>
  );
}

export function AdviceScreen() {
  useOwnSteps();
  const chosen = useCardRules('yahtzee', true);
  const last = steps.value.at(-1);
  // With the rules named, since an address that holds nothing opens the game that its reader used last.
  const link = () =>
    href('advice', { ...Object.fromEntries(route.value.params), rules: packRules(chosen.source) });
  const tools = (
    <>
      <IconButton
        icon="undo"
        label={last ? words.moves.undo(last.name) : words.common.undo}
        disabled={!last}
        onClick={undo}
      />
      <ShareButton title={words.advice.position} hash={link} />
    </>
  );
  return (
    <Page title={words.common.advice} lead={words.advice.lead} tools={tools}>
      {chosen.rules ? (
        <Game chosen={chosen} rules={chosen.rules} />
      ) : (
        chosen.error !== undefined && <Picker {...chosen} />
      )}
    </Page>
  );
}
