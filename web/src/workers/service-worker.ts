// Keeps the app's files, so that it starts with no network.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;
declare const APP_FILES: PrecacheEntry[];
declare const LANGUAGE_FILES: string[];

// Chat apps add parameters to the links that they pass on.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/.*/] });

const languageOf = (url: string) => /assets\/language-(\w+)-/.exec(url)?.[1];

/** The page keeps the languages that it has used. An update fetches those again. */
async function renewLanguages() {
  const kept = await caches.open('rollwise-languages');
  for (const old of await kept.keys()) {
    const file = LANGUAGE_FILES.find((url) => languageOf(url) === languageOf(old.url));
    if (file !== undefined && old.url.endsWith(file)) continue;
    if (file !== undefined) await kept.add(file);
    await kept.delete(old);
  }
}

self.addEventListener('fetch', (event) => {
  if (languageOf(event.request.url) === undefined) return;
  event.respondWith(
    caches.match(event.request.url, { ignoreVary: true }).then((kept) => kept ?? fetch(event.request)),
  );
});

// Taking over at once is safe: a page that is open already holds every screen.
self.addEventListener('install', (event) => event.waitUntil(renewLanguages().then(() => self.skipWaiting())));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
