import { isoDay } from '../app/format';
import { go } from '../app/router';
import { ask } from '../engine/client';
import { isTable, type GameView, type NewGame } from '../engine/protocol';
import type { StoredGame, Summary } from './database';
import { addGame, type Snapshot } from './games';

export function snapshotOf(view: GameView): Snapshot {
  const { rules, state } = view;
  const summary: Summary = {
    id: view.id,
    kind: rules.kind,
    rules: rules.name,
    rulesId: rules.id,
    players: state.players.map(({ name }) => name),
    over: state.over,
    ...(isTable(view)
      ? {
          turn: view.state.turn?.seat,
          table: view.state.table,
          champion: view.state.champion?.name,
          final: view.rules.final,
          settles: view.state.settles,
        }
      : {
          turn: view.state.player,
          totals: view.state.players.map(({ total }) => total),
          winners: view.state.winners,
        }),
  };
  return { record: view.record, history: view.history, summary };
}

/** The screen on which a stored game is played. */
export const pathOf = ({ id, summary }: Pick<StoredGame, 'id' | 'summary'>) =>
  `${summary.kind === 'card' ? 'game' : 'table'}/${id}`;

let isStarting = false;

/**
 * Stores a new game, lets `prepare` have its key, and goes to it. Resolves to the key, or to nothing if another is
 * already being started.
 */
export async function startGame(
  { screenDice, ...game }: NewGame & { screenDice: boolean },
  prepare?: (key: string) => unknown,
) {
  if (isStarting) return undefined;
  isStarting = true;
  try {
    const seed = screenDice ? String(crypto.getRandomValues(new BigUint64Array(1))[0]) : undefined;
    const snapshot = snapshotOf(await ask('start', { ...game, seed, date: isoDay() }));
    const id = await addGame(snapshot);
    if (id === undefined) return undefined;
    await prepare?.(id);
    go(pathOf({ id, ...snapshot }));
    return id;
  } finally {
    isStarting = false;
  }
}
