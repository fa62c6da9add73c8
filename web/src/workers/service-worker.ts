// Keeps the app's files, so that it starts with no network.
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope;
declare const APP_FILES: PrecacheEntry[];

// Chat apps add parameters to the links that they pass on.
precacheAndRoute(APP_FILES, { ignoreURLParametersMatching: [/.*/] });

// Taking over at once is safe: a page that is open already holds every file that it needs.
self.addEventListener('install', () => void self.skipWaiting());
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
