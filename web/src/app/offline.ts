import { signal } from '@preact/signals';
import { engineModule, isSingleFile } from '../engine/binary';
import { download } from '../ui/files';
import { attempt } from './notices';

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

/** For a link to one of the app's files. A browser's own download may go past the service worker, and so fail offline. */
export function downloadOwnFile(event: MouseEvent & { currentTarget: HTMLAnchorElement }) {
  event.preventDefault();
  const { href, type } = event.currentTarget;
  const name = event.currentTarget.download;
  const save = async (response: Response) => {
    if (!response.ok) throw new Error(`${name}: ${response.status} ${response.statusText}`);
    download(name, await response.text(), type);
  };
  attempt(fetch(href).then(save));
}
