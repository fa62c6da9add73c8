// The browser's store, format 1. docs/web.md describes it, and every later version must open it.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { History } from '../engine/protocol';

/** What a list of games shows without asking the engine. All of it follows from the record. */
export interface Summary {
  kind: 'card' | 'ladder';
  rules: string;
  /** Of shipped rules. */
  rulesId?: string;
  players: string[];
  over: boolean;
  /** Of a card game, by seat. */
  totals?: number[];
  /** Of a ladder game. */
  table?: string;
  champion?: string;
  final?: boolean;
}

export interface StoredGame {
  id: string;
  /** Counts writes, so that a tab can tell when another has moved first. */
  revision: number;
  /** Both in milliseconds since 1970. */
  created: number;
  updated: number;
  /** The text of the file that the command line reads. */
  record: string;
  /** For undo and redo. */
  history?: History;
  summary: Summary;
}

interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
}

const format = 1;

let connection: Promise<IDBPDatabase<Schema>> | undefined;

function disconnect() {
  void connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

/** Browsers drop the connections of pages in the background, so after any failure the next use reconnects. */
async function withDatabase<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>) {
  try {
    connection ??= openDB<Schema>('rollwise', format, {
      upgrade: (database) => database.createObjectStore('games', { keyPath: 'id' }),
      blocking: disconnect,
      terminated: disconnect,
    });
    return await work(await connection);
  } catch (error) {
    disconnect();
    throw error;
  }
}

export const readGames = () => withDatabase((database) => database.getAll('games'));

export const eraseGame = (id: string) => withDatabase((database) => database.delete('games', id));

/** Resolves once the game is on disk, or to nothing, without writing, if another tab has changed it. */
export const writeGame = (game: StoredGame) =>
  withDatabase(async (database): Promise<StoredGame | undefined> => {
    const { store, done } = database.transaction('games', 'readwrite', { durability: 'strict' });
    const write = async () => {
      const present = await store.get(game.id);
      if (present && present.revision !== game.revision) return undefined;
      const written = { ...game, revision: game.revision + 1 };
      await store.put(written);
      return written;
    };
    const [written] = await Promise.all([write(), done]);
    return written;
  });
