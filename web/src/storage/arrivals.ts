// Stores games from elsewhere. The engine says which of them are copies of games that are here.
import { ask } from '../engine/client';
import type { GameView, Likeness } from '../engine/protocol';
import { links, setLink } from '../live/links';
import type { StoredGame } from './database';
import { addGame, deleteGame, latestGames, updateGame, type Snapshot } from './games';
import { snapshotOf } from './snapshot';

export interface Arrival {
  /** The game's key in the store. It is absent if the game could not be stored. */
  id?: string;
  is: Likeness;
}

/** The end of the record's day, and no later than now. */
function playedAt({ date }: GameView, now = Date.now()): number {
  const time = new Date(`${date}T23:59`).getTime();
  return Number.isNaN(time) ? now : Math.min(time, now);
}

const storedGame = async (key?: string) => (await latestGames()).find(({ id }) => id === key);

/** A server takes no other record for a game that it referees, so a game that is given one goes on without it. */
async function giveRecord(game: StoredGame, snapshot: Snapshot, time?: number) {
  if (links.peek()[game.id]?.table === 0 && snapshot.record !== game.record) setLink(game.id, undefined);
  return (await updateGame(game, snapshot, time)) === 'saved';
}

export async function replaceGame(id: string, view: GameView, time = playedAt(view)) {
  const game = await storedGame(id);
  const snapshot = { ...snapshotOf(view), history: undefined };
  return game !== undefined && (await giveRecord(game, snapshot, Math.max(time, game.updated)));
}

/** Each batch holds different games, latest first, as one export does. Gives an arrival for each game in turn. */
export async function receiveGames(batches: GameView[][]): Promise<Arrival[]> {
  const here = await latestGames();
  const { copies } = await ask('identify', {
    batches: [
      here.map(({ record, history }) => ({ record, history })),
      ...batches.map((batch) => batch.map(({ record }) => ({ record }))),
    ],
  });
  const now = Date.now();
  // Among the games of one day, later batches and the first of each come first in the list.
  const timed = batches.flatMap((batch, index) =>
    batch.map((view, order) => ({ view, time: playedAt(view, now) - (batches.length - 1 - index + order) })),
  );
  const keys: (string | undefined)[] = here.map(({ id }) => id);
  const arrivals: Arrival[] = [];
  for (const { view, time } of timed) {
    const { is = 'new', beside = -1 } = copies[keys.length] ?? {};
    const other = await storedGame(keys[beside]);
    const first = (await storedGame(other?.partedFrom)) ?? other;
    let key = other?.id;
    if (!other || is === 'parted')
      key = await addGame({ ...snapshotOf(view), history: undefined, partedFrom: first?.id }, time);
    else if (is === 'later' && !(await replaceGame(other.id, view, time))) key = undefined;
    keys.push(key);
    arrivals.push({ is, id: key && (first?.id ?? key) });
  }
  return arrivals;
}

/** The copies of each game that has parted, with the one that was here first at their head. */
export function partedGames(all: StoredGame[]): StoredGame[][] {
  const rivals = all.filter(({ partedFrom }) => partedFrom !== undefined);
  return all
    .map((first) => [first, ...rivals.filter(({ partedFrom }) => partedFrom === first.id)])
    .filter((copies) => copies.length > 1);
}

/** The chosen copy takes the first one's key, which addresses and a party's list of tables hold. */
export async function settleParted(
  [first, ...rivals]: StoredGame[],
  { record, history, summary }: StoredGame,
) {
  if (!first || !(await giveRecord(first, { record, history, summary }))) return;
  for (const { id } of rivals) await deleteGame(id);
}
