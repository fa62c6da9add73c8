// What the answers given so far say: which mistakes are due, and how hard the next puzzle should be.
import { isoDay } from '../../app/format';
import type { Judged, Level, Trend } from '../../engine/protocol';
import type { Attempt } from '../../storage/practice';

/** A mistake comes back after so many days, by its right answers in a row. After three it is learned. */
const daysToWait = [1, 3, 7];
const aDay = 24 * 60 * 60 * 1000;

export const isRight = ({ loss }: Attempt) => loss === 0;

export interface OwnMistake {
  /** The same position in another game has the same key. */
  key: string;
  file: string;
  decision: Judged;
  /** The day on which it comes back; absent once it is learned. */
  due?: string;
}

function dueDay(answers: Attempt[]): string | undefined {
  const last = answers.at(-1);
  if (!last) return isoDay();
  const inARow = answers.reduce((run, answer) => (isRight(answer) ? run + 1 : 0), 0);
  const days = daysToWait[inARow];
  return days === undefined ? undefined : isoDay(last.time + days * aDay);
}

/** The costliest comes first. An inaccuracy is too small to drill. */
export function ownMistakes(trends: Trend[], attempts: Attempt[]): OwnMistake[] {
  const byKey = new Map<string, OwnMistake>();
  for (const { file, costliest } of trends.flatMap(({ history }) => history)) {
    for (const decision of costliest.filter(({ verdict }) => verdict !== 'inaccuracy')) {
      const key = JSON.stringify([decision.position, decision.roll, decision.rolls_left]);
      byKey.set(key, { key, file, decision, due: dueDay(attempts.filter(({ puzzle }) => puzzle === key)) });
    }
  }
  return [...byKey.values()].sort((a, b) => b.decision.loss - a.decision.loss);
}

export const isDue = ({ due }: OwnMistake) => due !== undefined && due <= isoDay();

const levels = ['beginner', 'casual', 'strong'] as const;

/**
 * It starts from the player's grade. Four right answers raise it a step and two wrong ones lower it, so it settles
 * where two puzzles in three are solved.
 */
export function levelAfter(attempts: Attempt[], graded: Level = 'beginner'): Level {
  const start = levels.findIndex((level) => level === graded);
  let rating = (start < 0 ? levels.length - 1 : start) + 0.25;
  for (const attempt of attempts.filter(({ set }) => set === 'new'))
    rating = Math.max(0, Math.min(levels.length - 0.25, rating + (isRight(attempt) ? 0.25 : -0.5)));
  return levels[Math.floor(rating)] ?? 'beginner';
}
