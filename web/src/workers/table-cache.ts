// Solved tables, kept between visits. Any failure here costs only time.
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';

declare const ENGINE_DIGEST: string;

interface Table {
  engine: string;
  saved: number;
  // The engine asks for a table in the middle of a call, and only a blob can be read without waiting.
  bytes: Blob;
}

interface Schema extends DBSchema {
  tables: { key: string; value: Table };
}

// Games share the browser's quota, and matter more.
const largestTable = 40 << 20;
const mostBytes = 100 << 20;

const tables = new Map<string, Table>();
let database: IDBPDatabase<Schema> | undefined;

const ignore = () => undefined;

function forget(key: string) {
  tables.delete(key);
  database?.delete('tables', key).catch(ignore);
}

function makeRoom() {
  let bytes = 0;
  for (const [key, table] of [...tables].sort(([, a], [, b]) => b.saved - a.saved)) {
    bytes += table.bytes.size;
    // Shipped weights go by an address that changes with them, and must still be there offline after an update.
    if (!key.endsWith('.weights') && (table.engine !== ENGINE_DIGEST || bytes > mostBytes)) forget(key);
  }
}

/** Another worker or tab may have solved or learned something since the last request. */
export async function findNewTables() {
  try {
    for (const key of (await database?.getAllKeys('tables')) ?? []) {
      const table = tables.get(key) ?? (await database?.get('tables', key));
      if (table) tables.set(key, table);
    }
  } catch {
    database = undefined;
  }
}

export async function openTables() {
  try {
    database = await openDB<Schema>('rollwise-tables', 1, {
      upgrade: (created) => created.createObjectStore('tables'),
      blocking: () => database?.close(),
    });
    await findNewTables();
    makeRoom();
  } catch {
    database = undefined;
  }
}

export function loadTable(key: string, into: Uint8Array): boolean {
  const table = tables.get(key);
  const blob = table?.engine === ENGINE_DIGEST || key.endsWith('.weights') ? table?.bytes : undefined;
  if (blob?.size !== into.length) return false;
  try {
    into.set(new Uint8Array(new FileReaderSync().readAsArrayBuffer(blob)));
    return true;
  } catch {
    return false;
  }
}

export function saveTable(key: string, bytes: Uint8Array) {
  if (!database || bytes.length > largestTable) return;
  const table = { engine: ENGINE_DIGEST, saved: Date.now(), bytes: new Blob([bytes.slice()]) };
  tables.set(key, table);
  makeRoom();
  database.put('tables', table, key).catch(ignore);
}
