// What becomes of a game from elsewhere. It may be new, or an earlier or later state of one that is here.
import { isoDay } from '../app/format';
import { ask } from '../engine/client';
import { isTable, type GameView } from '../engine/protocol';
import type { StoredGame } from './database';
import { addGame, latestGames, updateGame } from './games';
import { snapshotOf } from './snapshot';

/** `conflict`: the game here was changed here, in another way than the arrival, and has been left as it is. */
export type Outcome = 'added' | 'updated' | 'known' | 'conflict';

export interface Arrival {
  /** The game's key in the store. */
  id: string;
  outcome: Outcome;
}

/** Every throw, keep and box, or every move at a table, in a form that only serves to compare. */
function stepsOf(view: GameView): string[] {
  const steps = isTable(view)
    ? view.state.moves.map(({ kind, name, roll }) => [kind, name, roll])
    : view.state.turns.flatMap(({ rolls, keeps, box, points, extra }) => [
        ...rolls.flatMap((roll, index) => [roll, ...keeps.slice(index, index + 1)]),
        ...(box === undefined ? [] : [[box, points, extra]]),
      ]);
  return steps.map((step) => JSON.stringify(step));
}

interface Comparison {
  game: StoredGame;
  /** Whether the moves of the shorter begin the longer. */
  agrees: boolean;
  /** How many more steps the arrival has. */
  lead: number;
  shared: number;
  sameSetting: boolean;
}

async function compare(game: StoredGame, arrival: GameView): Promise<Comparison> {
  const here = await ask('open', { record: game.record });
  const [old, arrived] = [stepsOf(here), stepsOf(arrival)];
  const shared = Math.min(old.length, arrived.length);
  const setting = ({ source, date, screen_dice }: GameView) => JSON.stringify([source, date, screen_dice]);
  return {
    game,
    agrees: old.slice(0, shared).every((step, index) => step === arrived[index]),
    lead: arrived.length - old.length,
    shared,
    sameSetting: setting(here) === setting(arrival),
  };
}

/** A game that began without an id is known by its setting, its players and its moves so far. */
async function findUnnamed(view: GameView, candidates: StoredGame[]) {
  const { players, table } = snapshotOf(view).summary;
  const alike = candidates.filter(
    ({ cameWithId, created, summary }) =>
      !cameWithId &&
      summary.table === table &&
      summary.players.every((name, seat) => name === (players[seat] ?? name)) &&
      (view.date !== isoDay(playedAt(view)) || view.date === isoDay(created)),
  );
  const compared = await Promise.all(alike.map((game) => compare(game, view).catch(() => undefined)));
  return compared
    .filter((found) => found !== undefined)
    .filter(({ agrees, sameSetting, shared, lead }) => agrees && sameSetting && (shared > 0 || lead === 0))
    .sort((a, b) => Math.abs(a.lead) - Math.abs(b.lead))[0];
}

/** The end of the record's day, and no later than now. */
function playedAt({ date }: GameView, now = Date.now()): number {
  const time = new Date(`${date}T23:59`).getTime();
  return Number.isNaN(time) ? now : Math.min(time, now);
}

export async function replaceGame(id: string, view: GameView, time = playedAt(view)) {
  const game = (await latestGames()).find((candidate) => candidate.id === id);
  const snapshot = { ...snapshotOf(view), history: undefined };
  return game !== undefined && (await updateGame(game, snapshot, Math.max(time, game.updated))) === 'saved';
}

export interface Batch {
  time: number;
  /** Its place among the batch's games of one day, where 0 is the latest. */
  place: number;
  /** Games that others of the batch have proved to be, and that this one therefore is not. */
  taken: Set<string>;
}

/** Resolves to nothing if the game could not be stored. */
export async function receiveGame(view: GameView, batch?: Batch): Promise<Arrival | undefined> {
  const all = await latestGames();
  const named = all.find(({ id, summary }) => (summary.id ?? id) === view.id);
  const found = named
    ? await compare(named, view)
    : await findUnnamed(
        view,
        all.filter(({ id }) => !batch?.taken.has(id)),
      );
  const time = playedAt(view, batch?.time) - (batch?.place ?? 0);
  if (!found) {
    const id = await addGame({ ...snapshotOf(view), history: undefined }, time);
    return id === undefined ? undefined : { id, outcome: 'added' };
  }
  const { game, agrees, lead } = found;
  if (agrees && lead <= 0) return { id: game.id, outcome: 'known' };
  const wasChangedHere = game.history !== undefined;
  if (!agrees && (wasChangedHere || lead < 0)) return { id: game.id, outcome: 'conflict' };
  return (await replaceGame(game.id, view, time)) ? { id: game.id, outcome: 'updated' } : undefined;
}

/** Stores a game that the player has chosen to take, in place of another version of it. Resolves to its key. */
export async function adoptGame(view: GameView): Promise<string | undefined> {
  const arrival = await receiveGame(view);
  if (arrival?.outcome === 'conflict' && !(await replaceGame(arrival.id, view))) return undefined;
  return arrival?.id;
}
