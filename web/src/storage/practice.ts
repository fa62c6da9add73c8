// The answers given on the practice screen. None is ever changed, so two lists of them simply join.
import { signal } from '@preact/signals';
import { withDatabase, type Attempt } from './database';
import { askToPersist } from './eviction';

export type { Attempt };

/** Earliest first; undefined until they have been read. */
export const attempts = signal<Attempt[]>();

const otherTabs = new BroadcastChannel('rollwise-practice');

async function refresh() {
  attempts.value = await withDatabase((database) => database.getAll('practice'));
}

export function watchPractice() {
  // The store of games reports blocked storage.
  const read = () => void refresh().catch(() => (attempts.value ??= []));
  read();
  otherTabs.onmessage = read;
}

/** Resolves to how many were new. If they cannot be stored it fails, and they last as long as the page. */
export async function keepAttempts(added: Attempt[]): Promise<number> {
  const known = attempts.peek() ?? [];
  attempts.value = [...known, ...added];
  void askToPersist();
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('practice', 'readwrite');
    await Promise.all([...added.map((attempt) => store.put(attempt)), done]);
  });
  await refresh();
  otherTabs.postMessage(null);
  return attempts.value.length - known.length;
}

export const isAttempt = (value: Partial<Attempt> | null): value is Attempt =>
  [value?.set, value?.rules, value?.puzzle].every((text) => typeof text === 'string') &&
  [value?.time, value?.loss].every(Number.isFinite);
