// What the referee decided, in words.
import { listed, nameById } from '../../app/format';
import { words } from '../../app/language';
import type { Award, LadderRules, Ruling, TitleChange } from '../../engine/protocol';

export const countedPrize = (rules: LadderRules, id: string, count: number) =>
  count === 1 ? nameById(rules.prizes, id) : `${nameById(rules.prizes, id)} ×${count}`;

function awardText({ prize, result, count, from }: Award, rules: LadderRules): string {
  return words.awards[result](countedPrize(rules, prize, Math.max(1, count)), from?.name ?? '');
}

export function titleText({ change, before, holder, comparison }: TitleChange): string {
  const phrase = words.titleChanges[change];
  const rival = change === 'passed' ? holder : before;
  const text = typeof phrase === 'string' ? phrase : phrase(rival?.name ?? '');
  const reason = comparison?.reason ?? 'rank';
  return reason === 'rank' || reason === 'tie' ? text : words.tieBreaks[reason](text);
}

/** What was thrown, or what else happened. */
export const headlineOf = (ruling: Ruling, rules: LadderRules) =>
  ruling.kind === 'roll' ? nameById(rules.ranks, ruling.rank ?? '') : words.tableMoves[ruling.kind];

export function consequencesOf(
  { awards, title, missed_turns: missed }: Ruling,
  rules: LadderRules,
): string[] {
  return [
    ...(title ? [titleText(title)] : []),
    ...awards.map((award) => awardText(award, rules)),
    ...(missed.length > 0 ? [words.tableMoves.missed(listed(missed.map(({ name }) => name)))] : []),
  ];
}

export const championPrize = (rules: LadderRules) => rules.prizes.find(({ champion }) => champion);
