import { isCardGame } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import type { StoredGame } from './database';

/** In the answer, a game's `file` is its key in the store. */
export const useTrends = (games: StoredGame[]) =>
  useAnswer(
    'trends',
    games.length > 0 ? { games: games.map(({ id, record }) => ({ name: id, text: record })) } : undefined,
  );

/** The game that a trend names. A mistake is shown under that game's own rules, which may since have been edited. */
export function useGameOfTrend(games: StoredGame[], file: string | undefined) {
  const record = games.find(({ id }) => id === file)?.record;
  const view = useAnswer('open', record === undefined ? undefined : { record }).latest;
  return view && isCardGame(view) ? view : undefined;
}
