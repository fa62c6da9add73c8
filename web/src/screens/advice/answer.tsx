import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { param } from '../../app/router';
import { ask } from '../../engine/client';
import type { AdviceRequest, CardRules, CardSums, Option, RulesSource } from '../../engine/protocol';
import { useAdvice } from '../../engine/use-answer';
import { Awaited } from '../../ui/awaited';
import { rulesArgument, type Command } from '../../ui/command-line';
import { Basis, fillText, Options } from '../../ui/options';
import { change, countsOf, keep, newTurn, type Turn } from './position';

interface Props {
  source: RulesSource;
  rules: CardRules;
  turn: Turn;
  own: CardSums;
  /** One of these two, or neither to play for most points. */
  target?: number;
  /** A card, or the total of a finished one. */
  opponent?: CardSums | number;
}

function opponentArguments(opponent: CardSums | number): string[] {
  if (typeof opponent === 'number') return ['--opponent', String(opponent)];
  const saved = opponent.saved === undefined ? [] : ['--opponent-saved', String(opponent.saved)];
  return ['--opponent', opponent.text, ...saved];
}

const opponentKeys = (opponent: CardSums | number) =>
  typeof opponent === 'number'
    ? { opponent }
    : { opponent: { ...opponent.card, extra: opponent.extra }, opponent_saved: opponent.saved };

const commandFor = ({ source, turn, own, target, opponent }: Props): Command => [
  ...['advise', turn.roll, '--rules', rulesArgument(source), '--rolls-left', String(countsOf(turn).left)],
  ...(own.saved === undefined ? [] : ['--saved', String(own.saved - countsOf(turn).spent)]),
  ...(turn.announced ? ['--announced', turn.announced] : []),
  ...(turn.isByHand ? ['--by-hand'] : []),
  ...(own.text === '' ? [] : ['--card', own.text]),
  ...(target === undefined ? [] : ['--target', String(target)]),
  ...(opponent === undefined ? [] : ['--to-win', ...opponentArguments(opponent)]),
];

const requestFor = ({ source, rules, turn, own, target, opponent }: Props): AdviceRequest => ({
  rules: source,
  roll: turn.roll,
  rolls_left: countsOf(turn).left,
  saved: own.saved === undefined ? undefined : own.saved - countsOf(turn).spent,
  bonus_spent: rules.bonus_throws && countsOf(turn).spent > 0 ? true : undefined,
  announced: turn.announced,
  by_hand: turn.isByHand || undefined,
  card: own.card,
  extra: own.extra,
  target,
  ...(opponent !== undefined && { to_win: true, ...opponentKeys(opponent) }),
});

/** The options for a whole roll. A tap takes one. */
export function Answer(props: Props) {
  const { source, rules, turn, own, target, opponent } = props;
  const work = useAdvice('advise', requestFor(props));

  const score = async ({ box, points, extra }: Option) => {
    const fill = { box, points, extra };
    const request = { rules: source, card: own.text, saved: own.saved, fill, throws_made: turn.made };
    const { text, saved } = await ask('card', request);
    if (param('roll') !== undefined) change(fillText(fill, rules), { ...newTurn, card: text, saved });
  };
  const take = (option: Option) => {
    if (option.keep === undefined) attempt(score(option));
    else keep(rules, { ...turn, announced: option.announce ?? turn.announced }, option.keep);
    scrollTo(0, 0);
  };

  const { aboutMean, aboutEstimate, aboutTarget, tapToTake, bestAfter } = words.advice;
  const aboutPoints = work.latest?.exact === false ? aboutEstimate : aboutMean;
  const about = target === undefined ? aboutPoints : aboutTarget;
  return (
    <Awaited work={work} command={commandFor(props)}>
      {(advice) => (
        <>
          <Options advice={advice} rules={rules} heading={bestAfter(turn.made, turn.most)} onTake={take} />
          <p class="quiet">
            {tapToTake} {opponent === undefined && about}
          </p>
          {opponent !== undefined && <Basis {...advice} />}
        </>
      )}
    </Awaited>
  );
}
