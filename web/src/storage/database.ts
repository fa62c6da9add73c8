// The browser's store. docs/formats.md describes it, and every later version must open it.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { History, Review, RulesSource } from '../engine/protocol';

/** What a list of games shows without asking the engine. All of it follows from the record. */
export interface Summary {
  /** The game's identity. A record without one takes the game's key at its next move. */
  id?: string;
  kind: 'card' | 'ladder';
  rules: string;
  /** Of shipped rules. */
  rulesId?: string;
  players: string[];
  over: boolean;
  /** The seat that is to move. */
  turn?: number;
  /** Of a card game, by seat. */
  totals?: number[];
  winners?: number[];
  /** Of a ladder game. */
  table?: string;
  champion?: string;
  final?: boolean;
  settles?: boolean;
}

export interface StoredGame {
  /** Its key in this store. */
  id: string;
  /** The key of another copy of this game, with other moves. Both are kept until the person chooses. */
  partedFrom?: string;
  /** Counts writes, so that a tab can tell when another has moved first. */
  revision: number;
  /** Both in milliseconds since 1970. */
  created: number;
  updated: number;
  /** The text of the file that the command line reads. */
  record: string;
  /** For undo and redo. Absent until the game is changed in this browser. */
  history?: History;
  summary: Summary;
}

export interface Reading {
  rules: RulesSource;
  /** What its unknown headings mean. */
  map: Record<string, string>;
}

export interface Sheet extends Reading {
  /** The file's, numbered if another sheet has it. */
  name: string;
  text: string;
  /** Counts the imports, since a card in a later sheet mends its copy in an earlier one. */
  order?: number;
}

/** One answer on the practice screen. All progress is worked out from these. */
export interface Attempt {
  set: 'today' | 'mistakes' | 'new';
  /** As a link has them. */
  rules: string;
  /** Says which puzzle of the set it was. */
  puzzle: string;
  /** In milliseconds since 1970. */
  time: number;
  /** The points that the answer lost. */
  loss: number;
}

export interface KeptReview {
  /** It serves only the same record, language and engine. */
  stamp: string;
  saved: number;
  review: Review;
}

export interface Schema extends DBSchema {
  games: { key: string; value: StoredGame };
  sheets: { key: string; value: Sheet };
  practice: { key: [number, string]; value: Attempt };
  /** By the key of the game. */
  reviews: { key: string; value: KeptReview; indexes: { saved: number } };
}

const version = 3;

function upgrade(database: IDBPDatabase<Schema>, from: number) {
  if (from < 1) database.createObjectStore('games', { keyPath: 'id' });
  if (from < 2) database.createObjectStore('sheets', { keyPath: 'name' });
  if (from < 3) {
    database.createObjectStore('practice', { keyPath: ['time', 'puzzle'] });
    database.createObjectStore('reviews').createIndex('saved', 'saved');
  }
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;
let hasConnected = false;

function disconnect() {
  void connection?.then((database) => database.close()).catch(() => undefined);
  connection = undefined;
}

export type StorageFault = 'full' | 'lost' | 'blocked';

export function faultOf(error: unknown): StorageFault {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  // Safari names a lost connection the first way, and any use of it afterwards the second.
  return name === 'UnknownError' || (name === 'InvalidStateError' && hasConnected) ? 'lost' : 'blocked';
}

/** Browsers drop the connections of pages in the background, so a failure is followed by a new connection. */
export async function withDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
  mayRetry = true,
): Promise<Result> {
  try {
    connection ??= openDB<Schema>('rollwise', version, {
      upgrade,
      blocking: disconnect,
      terminated: disconnect,
    });
    const database = await connection;
    hasConnected = true;
    return await work(database);
  } catch (error) {
    disconnect();
    if (mayRetry && faultOf(error) === 'lost') return withDatabase(work, false);
    throw error;
  }
}

export const readGames = () => withDatabase((database) => database.getAll('games'));

export const eraseGame = (id: string) =>
  withDatabase((database) => Promise.all([database.delete('games', id), database.delete('reviews', id)]));

/** Resolves once the game is on disk, or to nothing, without writing, if another tab has changed or deleted it. */
export const writeGame = (game: StoredGame) =>
  withDatabase(async (database): Promise<StoredGame | undefined> => {
    const { store, done } = database.transaction('games', 'readwrite', { durability: 'strict' });
    const write = async () => {
      const present = await store.get(game.id);
      if ((present?.revision ?? 0) !== game.revision) return undefined;
      const written = { ...game, revision: game.revision + 1 };
      await store.put(written);
      return written;
    };
    const [written] = await Promise.all([write(), done]);
    return written;
  });
