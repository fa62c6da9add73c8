// A person's own rule files. Each has a key of its own in localStorage, so that a tab which writes one
// cannot undo what another tab did to the rest.
import { signal } from '@preact/signals';

export interface OwnRules {
  id: string;
  toml: string;
}

const prefix = 'rollwise.own-rules.';
/** Where the first release kept its one house rule. */
const formerKey = 'rollwise.house-rules';

/** Oldest first. */
export const ownRules = signal<OwnRules[]>([]);

/** The rules that the browser has refused to store. They last as long as the page. */
export const unstoredRules = signal<ReadonlyMap<string, string>>(new Map());

function storedEntries(): [string, string][] {
  try {
    return Object.entries<string>(localStorage);
  } catch {
    return []; // storage is blocked
  }
}

function refresh() {
  const stored = storedEntries().flatMap(([key, toml]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), toml] as const] : [],
  );
  const list = [...new Map([...stored, ...unstoredRules.peek()])]
    .map(([id, toml]) => ({ id, toml }))
    .sort((first, second) => (first.id < second.id ? -1 : 1));
  if (JSON.stringify(list) !== JSON.stringify(ownRules.peek())) ownRules.value = list;
}

function write(id: string, toml: string | undefined) {
  const unstored = new Map(unstoredRules.peek());
  unstored.delete(id);
  try {
    if (toml === undefined) localStorage.removeItem(prefix + id);
    else localStorage.setItem(prefix + id, toml);
  } catch {
    if (toml !== undefined) unstored.set(id, toml);
  }
  unstoredRules.value = unstored;
  refresh();
}

export function copyOwnRules(toml: string): string {
  const id = `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 6)}`;
  write(id, toml);
  return id;
}

/** Gives the id under which the list holds this text, whether or not it did before. */
export function addOwnRules(toml: string): string {
  refresh();
  return ownRules.peek().find((own) => own.toml === toml)?.id ?? copyOwnRules(toml);
}

/** Gives the id that holds the new text: a new one if another tab has changed these rules unseen. */
export function changeOwnRules(id: string, toml: string): string {
  const text = () => ownRules.peek().find((own) => own.id === id)?.toml;
  const seen = text();
  refresh();
  if (text() !== seen) return copyOwnRules(toml);
  write(id, toml);
  return id;
}

export const removeOwnRules = (id: string) => write(id, undefined);

function adoptFormerRule() {
  const toml = new Map(storedEntries()).get(formerKey);
  if (toml?.trim() && !unstoredRules.peek().has(addOwnRules(toml))) localStorage.removeItem(formerKey);
}

refresh();
adoptFormerRule();
addEventListener('storage', refresh);
// A tab that the browser had put to sleep has missed those events.
document.addEventListener('visibilitychange', refresh);
