// A live game as its screens see it.
import { createContext } from 'preact';
import { useContext, useLayoutEffect } from 'preact/hooks';
import { words } from '../app/language';
import { ask } from '../engine/client';
import type { GameView } from '../engine/protocol';
import type { StoredGame } from '../storage/database';
import { latestGames } from '../storage/games';
import { hasServer, newCode, newToken } from './codes';
import type { Line } from './line';
import { enterRoom, useLine } from './lines';
import { doorTo, keepToken, links, ownValues, setLink, withLatest, type Link } from './links';
import type { Outcome } from './messages';
import { followGame, syncGame } from './sync';

export interface Live {
  link: Link;
  /** It is absent for a moment at first, and where the page did not come from a server. */
  line?: Line;
  /** A watcher's game is not stored. */
  isWatching?: boolean;
}

export const LiveContext = createContext<Live | undefined>(undefined);

/** Gives the game's link, if it has one, and keeps the game level with its room while it is on the screen. */
export function useLive(key: string): Live | undefined {
  const link = links.value[key];
  const line = useLine(hasServer ? link : undefined);
  useLayoutEffect(() => line && followGame(key, line), [key, line]);
  return link && { link, line };
}

/** At a party's table this phone is the referee, and plays as in any other game. */
export const isRefereed = (live: Live | undefined): live is Live => live?.link.table === 0;

/** Says what this phone may do in the game on the screen. */
export function useRights() {
  const live = useContext(LiveContext);
  if (!isRefereed(live))
    return { plays: () => true, mends: () => true, isHost: true, hasHints: true, isRefereed: false };
  const { seats = [], host = false, hints = false } = live.link.seating ?? {};
  const plays = (seat = -1) => seats[seat]?.plays ?? false;
  return {
    plays,
    mends: (seat?: number) => host || plays(seat),
    isHost: host,
    hasHints: hints,
    isRefereed: true,
  };
}

/** Has the server make an edit to the game as it is shown, and gives the game afterwards. */
export async function editOnServer({ link, line }: Live, shown: StoredGame, edit: object): Promise<GameView> {
  if (!line) throw new Error(words.live.noServer);
  if (line.refusal.peek()) throw new Error(line.refusal.peek()?.message);
  // The store may be a moment ahead of the screen, and an edit must not meet a game that nobody has seen.
  const stored = (await latestGames()).find(({ id }) => id === shown.id) ?? shown;
  const seating = links.peek()[shown.id]?.seating ?? link.seating;
  const revision = stored.record === shown.record ? (seating?.revision ?? 0) : 0;
  const { change, conflict } = (await line.request({ ...edit, revision }, true)) as Outcome;
  await syncGame(shown.id, line);
  const { record, history } = line.games.peek().get(0) ?? shown;
  return { ...(await ask('open', { record, history })), change, conflict };
}

/** Takes a seat, or without one adds a player. The phone's value goes into the server's dice. */
export async function sitDown(line: Line, seat: { seat?: string; name?: string; key?: string }) {
  const value = ownValues.peek()[line.code] ?? newToken();
  keepToken(line.code, line.token);
  ownValues.value = withLatest(ownValues.peek(), line.code, value);
  await line.request({ op: 'sit', ...seat, value });
}

/** Hands a stored game to the server. The host starts in the named `seats`, or else in the first person's. */
export async function goLive(key: string, code = newCode(), seats?: string[]) {
  const game = (await latestGames()).find(({ id }) => id === key);
  if (!game) return;
  // The token is kept, since the server may make the room though its answer is lost.
  const door = doorTo(code);
  keepToken(code, door.token);
  const { record, state } = await ask('open', { record: game.record, default_id: key });
  const creating = enterRoom(door, { record });
  // From here on no move is made in this browser alone.
  setLink(key, { ...door, table: 0 });
  const line = await creating.catch((error: unknown) => {
    setLink(key, undefined);
    throw error;
  });
  await syncGame(key, line);
  const people = state.players.filter(({ bot }) => !bot).map(({ name }) => name);
  for (const seat of seats ?? people.slice(0, 1)) await sitDown(line, { seat });
}
