// Keeps the app's files, so that it starts with no network.
import { matchPrecache, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { joinPieces, type Piece } from './single-file';

declare const self: ServiceWorkerGlobalScope;
declare const APP_FILES: PrecacheEntry[];
declare const SINGLE_FILE: Piece[];

// Chat apps add parameters to the links that they pass on.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/.*/] });

async function keptFile(url: string) {
  const response = (await matchPrecache(url)) ?? (await fetch(url));
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

self.addEventListener('fetch', (event) => {
  if (event.request.url.split(/[?#]/)[0] !== new URL('rollwise.html', self.location.href).href) return;
  const headers = { 'Content-Type': 'text/html; charset=utf-8' };
  event.respondWith(joinPieces(SINGLE_FILE, keptFile).then((page) => new Response(page, { headers })));
});

// Taking over at once is safe: a page that is open already holds every file that it needs.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
