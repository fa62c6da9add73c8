import { signal, type Signal } from '@preact/signals';

/** Text that is kept for the next visit where the browser allows. Games never depend on it. */
export function remembered(name: string, initial = ''): Signal<string> {
  const key = `rollwise.${name}`;
  let stored = initial;
  try {
    stored = localStorage.getItem(key) ?? initial;
  } catch {
    // Storage is blocked; the value lasts as long as the page.
  }
  const value = signal(stored);
  value.subscribe((text) => {
    if (text === stored) return;
    try {
      localStorage.setItem(key, text);
      stored = text;
    } catch {
      // As above, or storage is full.
    }
  });
  return value;
}
