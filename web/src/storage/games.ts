// The games that screens show. One changes here only after it is stored, or after the player has chosen to
// go on without storage.
import { computed, signal } from '@preact/signals';
import { links, setLink } from '../live/links';
import { eraseGame, faultOf, readGames, writeGame, type StorageFault, type StoredGame } from './database';
import { askToPersist } from './eviction';
import { remembered } from './preferences';

export type Snapshot = Pick<StoredGame, 'record' | 'history' | 'summary'>;

/** A write that failed, waiting for the player's choice. */
export interface Trouble {
  game: StoredGame;
  fault: StorageFault;
  decide: (choice: 'retry' | 'go-on' | 'drop') => void;
}

export type SaveResult = 'saved' | 'overtaken' | 'deleted' | 'dropped';

const stored = signal<StoredGame[]>();
/** Those that live only as long as this page. */
export const unsavedGames = signal<StoredGame[]>([]);
export const trouble = signal<Trouble>();
/** Why the store cannot be read, while it cannot. */
export const readFault = signal<StorageFault>();

const without = (list: StoredGame[] | undefined, id: string) => (list ?? []).filter((game) => game.id !== id);

/** Latest first; undefined until they have been read. */
export const games = computed(() => {
  if (!stored.value) return undefined;
  const byId = new Map([...stored.value, ...unsavedGames.value].map((game) => [game.id, game]));
  return [...byId.values()].sort((a, b) => b.updated - a.updated);
});

/** The key of the scorecard game that was last in play here. */
export const runningGame = remembered('running-game');

const otherTabs = new BroadcastChannel('rollwise');

async function refresh() {
  try {
    stored.value = await readGames();
    readFault.value = undefined;
  } catch (error) {
    stored.value ??= [];
    readFault.value = faultOf(error);
  }
}

/** The same, waiting for the first reading if need be. */
export async function latestGames(): Promise<StoredGame[]> {
  if (!games.value) await refresh();
  return games.value ?? [];
}

export function watchGames() {
  void refresh();
  otherTabs.onmessage = () => void refresh();
  // A tab that was frozen in the background has missed its messages.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) void refresh();
  });
  addEventListener('beforeunload', (event) => {
    if (unsavedGames.value.length > 0 || trouble.value) event.preventDefault();
  });
}

function askPlayer(game: StoredGame, error: unknown) {
  return new Promise<Parameters<Trouble['decide']>[0]>((decide) => {
    trouble.value = { game, fault: faultOf(error), decide };
  }).finally(() => (trouble.value = undefined));
}

async function save(game: StoredGame): Promise<SaveResult> {
  const wasUnsaved = unsavedGames.value.some(({ id }) => id === game.id);
  try {
    const written = await writeGame(game);
    if (written) {
      stored.value = [written, ...without(stored.value, game.id)];
      unsavedGames.value = without(unsavedGames.value, game.id);
      otherTabs.postMessage(game.id);
      return 'saved';
    }
    if (!wasUnsaved) {
      await refresh();
      return stored.value?.some(({ id }) => id === game.id) ? 'overtaken' : 'deleted';
    }
  } catch (error) {
    const choice = wasUnsaved ? 'go-on' : await askPlayer(game, error);
    if (choice === 'retry') return save(game);
    if (choice === 'drop') return 'dropped';
  }
  unsavedGames.value = [game, ...without(unsavedGames.value, game.id)];
  return 'saved';
}

/** Not crypto.randomUUID, which pages on plain http lack. */
const newId = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join('');

/** Resolves to the game's key, or to nothing if it could not be kept. */
export async function addGame(
  snapshot: Snapshot & Pick<StoredGame, 'partedFrom'>,
  created = Date.now(),
  id = newId(),
) {
  const game = { id, revision: 0, created, updated: created, ...snapshot };
  void askToPersist();
  return (await save(game)) === 'saved' ? game.id : undefined;
}

export const updateGame = (game: StoredGame, snapshot: Snapshot, updated = Date.now()) =>
  save({ ...game, updated, ...snapshot });

export async function deleteGame(id: string) {
  if (stored.value?.some((game) => game.id === id)) await eraseGame(id);
  stored.value = without(stored.value, id);
  unsavedGames.value = without(unsavedGames.value, id);
  if (links.peek()[id]) setLink(id, undefined);
  otherTabs.postMessage(id);
}
