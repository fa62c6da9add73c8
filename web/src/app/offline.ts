import { effect, signal } from '@preact/signals';
import { isSingleFile } from '../engine/binary';
import { catalogueAddress } from './language';

/** A newer version is stored, and a reload will start it. */
export const updateIsReady = signal(false);

/** Call it once the page has its files, so that the service worker does not download them too. */
export async function keepForOffline() {
  // Plain http has no service workers, and the single file needs none.
  if (isSingleFile || !('serviceWorker' in navigator)) return;
  try {
    const { serviceWorker } = navigator;
    let isKept = serviceWorker.controller !== null;
    serviceWorker.addEventListener('controllerchange', () => {
      updateIsReady.value = isKept;
      isKept = true;
    });
    await serviceWorker.register('./sw.js');
    // The service worker keeps only the languages that have been in use.
    const kept = await caches.open('rollwise-languages');
    effect(() => {
      if (catalogueAddress.value !== undefined) kept.add(catalogueAddress.value).catch(() => undefined);
    });
  } catch (error) {
    console.warn('Rollwise will need the network on the next visit:', error);
  }
}
