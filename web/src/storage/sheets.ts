// Imported score sheets. Each is kept as its text, beside what the person has said about how to read it.
import { signal } from '@preact/signals';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { RulesSource } from '../engine/protocol';
import { askToPersist } from './eviction';

export interface Reading {
  rules: RulesSource;
  /** What its unknown headings mean. */
  map: Record<string, string>;
}

export interface Sheet extends Reading {
  /** The file's, numbered if another sheet has it. */
  name: string;
  text: string;
}

export type SheetOutcome = 'added' | 'updated' | 'known';

interface Schema extends DBSchema {
  sheets: { key: string; value: Sheet };
}

/** Undefined until they have been read. */
export const sheets = signal<Sheet[]>();

const otherTabs = new BroadcastChannel('rollwise-sheets');

/** A database of its own leaves that of the games at the version which every release opens. */
async function withSheets(work?: (database: IDBPDatabase<Schema>) => Promise<unknown>) {
  const database = await openDB<Schema>('rollwise-sheets', 1, {
    upgrade: (created) => created.createObjectStore('sheets', { keyPath: 'name' }),
  });
  try {
    await work?.(database);
    sheets.value = await database.getAll('sheets');
    if (work) otherTabs.postMessage(null);
  } finally {
    database.close();
  }
}

export function watchSheets() {
  // The store of games reports blocked storage.
  const refresh = () => void withSheets().catch(() => (sheets.value ??= []));
  refresh();
  otherTabs.onmessage = refresh;
}

/**
 * Whether a sheet is another with an evening added or a slip mended. Under another name it must hold every line of
 * the older; under the same name, most of them.
 */
function continues(newer: Sheet, older: Sheet): boolean {
  const lines = new Set(newer.text.split('\n'));
  const rows = older.text.trim().split('\n');
  const kept = rows.filter((row) => lines.has(row)).length;
  return kept === rows.length || (newer.name === older.name && kept > (2 * rows.length) / 3);
}

/** A later version of a sheet takes its place and its reading, so that no game counts twice. */
export async function receiveSheet(sheet: Sheet): Promise<SheetOutcome> {
  await withSheets();
  const all = sheets.value ?? [];
  if (all.some(({ text }) => text === sheet.text)) return 'known';
  const earlier = all.find((other) => continues(sheet, other));
  let name = sheet.name;
  for (let copy = 2; all.some((other) => other.name === name); copy++) {
    name = sheet.name.replace(/(\.\w+)?$/, `-${copy}$1`);
  }
  void askToPersist();
  const stored = earlier ? { ...earlier, text: sheet.text } : { ...sheet, name };
  await withSheets((database) => database.put('sheets', stored));
  return earlier ? 'updated' : 'added';
}

/** Changes what is stored now, which another tab may have changed or deleted. */
export const rereadSheet = (name: string, change: (reading: Reading) => Partial<Reading>) =>
  withSheets(async (database) => {
    const { store, done } = database.transaction('sheets', 'readwrite');
    const sheet = await store.get(name);
    await Promise.all([sheet && store.put({ ...sheet, ...change(sheet) }), done]);
  });

export const deleteSheet = (name: string) => withSheets((database) => database.delete('sheets', name));
