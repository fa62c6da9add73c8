// Browsers may clear a site's storage unless it is marked persistent, which installing the app mostly earns.
import { signal } from '@preact/signals';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

// Absent on plain http.
const storage = navigator.storage as StorageManager | undefined;

/** An iPad calls itself a Mac. */
export const isIos =
  /iPhone|iPad/.test(navigator.userAgent) ||
  (navigator.userAgent.includes('Macintosh') && navigator.maxTouchPoints > 1);
export const isInstalled = matchMedia('(display-mode: standalone)').matches;

export const mayBeEvicted = signal(false);
export const installPrompt = signal<InstallPrompt>();

const note = async (persistent: Promise<boolean> | undefined) => {
  mayBeEvicted.value = !(await persistent?.catch(() => false));
};

let asked = false;

/** Once a visit, because some browsers put the question to the player. */
export async function askToPersist() {
  if (asked) return;
  asked = true;
  await note(storage?.persist());
}

export function watchEviction() {
  void note(storage?.persisted());
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    installPrompt.value = undefined;
    void note(storage?.persist());
  });
}
