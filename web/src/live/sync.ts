// Keeps each linked game in this browser's store level with its room, whichever screen is open.
import { effect, untracked } from '@preact/signals';
import { EngineError } from 'rollwise';
import { showError } from '../app/notices';
import { ask } from '../engine/client';
import type { StoredGame } from '../storage/database';
import { addGame, games, updateGame } from '../storage/games';
import { snapshotOf } from '../storage/snapshot';
import { hasServer } from './codes';
import { unanswered, type Line } from './line';
import { holdLine } from './lines';
import { changeLink, links, setLink, type Link } from './links';
import type { LiveState, Seating } from './messages';

const gameAt = (key: string) => games.peek()?.find(({ id }) => id === key);

export function seatingOf(state: LiveState): Seating {
  const { revision, mended, host, hints, for_hints, host_keeps_score, seats } = state;
  return { revision, mended, host, hints, for_hints, host_keeps_score, seats };
}

/** The server referees this game, so its record is the one that counts. Gives false if it must be tried again. */
async function followServer(game: StoredGame, link: Link, line: Line) {
  const state = line.games.peek().get(0);
  if (!state) return true;
  const isOlder = state.revision < (link.seating?.revision ?? 0);
  // Another tab may have heard of a move first.
  if (isOlder && !line.firstStates.has(state)) return true;
  const view = await ask('open', { record: state.record, history: state.history });
  if (state.record !== game.record) {
    // A server that was restored from a backup has lost moves, which this phone still has.
    if (isOlder) await addGame({ record: game.record, summary: game.summary, partedFrom: game.id });
    if ((await updateGame(game, snapshotOf(view))) === 'overtaken') return false;
  }
  line.firstStates.delete(state);
  changeLink(game.id, { seating: seatingOf(state), seal: link.seal ?? view.state.fair_dice?.seal });
  return true;
}

/** This phone referees a party's table, and sends the whole record whenever the server lacks some of it. */
async function reportTable(game: StoredGame, link: Link, line: Line) {
  const state = line.games.peek().get(link.table);
  const { record: theirs = '', revision = 0 } = state ?? {};
  if (state && ![game.record, link.synced, link.sent].includes(theirs)) {
    // The server is behind this phone after a restore from a backup, or just if another tab has heard more.
    const isOlder = revision <= (link.seating?.revision ?? 0);
    if (isOlder && !line.firstStates.has(state)) return true;
    const snapshot = snapshotOf(await ask('open', { record: theirs, history: state.history }));
    if (!isOlder && game.record === link.synced) {
      if ((await updateGame(game, snapshot)) !== 'saved') return false;
    } else if (!(isOlder && game.record.startsWith(theirs))) {
      // Both have changed the table, so both are kept until the captain says which is right.
      await addGame({ ...snapshot, partedFrom: game.id });
    }
  }
  const sent = link.sent === theirs ? undefined : link.sent;
  changeLink(game.id, { synced: theirs, sent, seating: state && seatingOf(state) });

  const { record } = gameAt(game.id) ?? game;
  if (record === theirs || games.peek()?.some(({ partedFrom }) => partedFrom === game.id)) return true;
  changeLink(game.id, { sent: record });
  try {
    await line.request({ op: 'put', table: link.table, revision, record });
  } catch (error) {
    if (!(error instanceof EngineError && error.fault.code === 'live.stale')) throw error;
  }
  return true;
}

const queues = new Map<string, Promise<void>>();

/** Resolves once the stored game has all that the line has heard. */
export function syncGame(key: string, line: Line): Promise<void> {
  const step = async (): Promise<void> => {
    const [game, link] = [gameAt(key), links.peek()[key]];
    if (!game || !link || !line.isUp.peek()) return;
    if (!(await (link.table === 0 ? followServer : reportTable)(game, link, line))) await step();
  };
  const done = (queues.get(key) ?? Promise.resolve()).then(step).catch((error: unknown) => {
    showError(error);
    setTimeout(() => void syncGame(key, line), 15_000);
  });
  queues.set(key, done);
  return done;
}

/** Follows one game on a line, until the function returned is called. */
export function followGame(key: string, line: Line) {
  let known: unknown[] = [];
  return effect(() => {
    const own = games.value?.filter(({ id, partedFrom }) => id === key || partedFrom === key) ?? [];
    const now = [line.isUp.value, line.games.value, own.length, own.find(({ id }) => id === key)?.record];
    if (now.some((part, index) => part !== known[index])) untracked(() => void syncGame(key, line));
    known = now;
  });
}

/** Stores a game of a room in which this phone has a part, and gives its key. Two tabs that do so store it once. */
export async function storeLiveGame(line: Line, state: LiveState) {
  const { code, token } = line;
  const { table, record, history } = state;
  const key = `${code}-${table}`;
  const view = await ask('open', { record, history });
  const known = gameAt(key);
  if (!known) await addGame(snapshotOf(view), Date.now(), key);
  // This phone went on alone, and the server's record is about to take that one's place.
  else if (!links.peek()[key] && known.record !== record && !record.startsWith(known.record))
    await addGame({ record: known.record, history: known.history, summary: known.summary, partedFrom: key });
  const seal = view.state.fair_dice?.seal;
  setLink(key, {
    code,
    token,
    table,
    seating: known ? undefined : seatingOf(state),
    seal,
    synced: table > 0 ? (known ?? state).record : undefined,
  });
  return key;
}

const mostFollowed = 20;

export function watchLiveGames() {
  if (!hasServer) return;
  const followed = new Map<string, () => void>();
  effect(() => {
    const wanted = (games.value ?? [])
      .filter(({ id, record, summary }) => {
        const link = links.value[id];
        const isBehind = link && (link.table > 0 ? link.synced !== record : unanswered.value[link.token]);
        return link && (!summary.over || isBehind);
      })
      .slice(0, mostFollowed)
      .map(({ id }) => id);
    untracked(() => {
      for (const [key, stop] of followed) {
        if (wanted.includes(key)) continue;
        followed.delete(key);
        stop();
      }
      for (const key of wanted) {
        const link = links.peek()[key];
        if (!link || followed.has(key)) continue;
        const [line, release] = holdLine(link);
        const unfollow = followGame(key, line);
        followed.set(key, () => {
          unfollow();
          release();
        });
      }
    });
  });
}
