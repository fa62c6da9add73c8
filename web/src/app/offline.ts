import { signal } from '@preact/signals';
import { engineModule, isSingleFile } from '../engine/binary';

/** A newer version is stored, and a reload will start it. */
export const updateIsReady = signal(false);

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
    // After the engine has arrived, so that the two do not both download it.
    await engineModule;
    await serviceWorker.register('./sw.js');
  } catch (error) {
    console.warn('Rollwise will need the network on the next visit:', error);
  }
}
