// Builds dist/: the app, its service worker, and the app again as one file.
import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { catalogues } from '../src/generated/phrases';
import { joinPieces, type Piece } from '../src/workers/single-file';
import { licences } from './licences';
import { distFolder, packageFolder, webFolder } from './paths';
import { hostedPolicy } from './policy';
import { singleFilePieces } from './single-file';

const shared: InlineConfig = { root: webFolder, configFile: false, logLevel: 'warn' };

const digest = (path: string) => createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16);

const needsScript = Object.values(catalogues).map(({ sections }) => sections.shell?.needsScript);

const fillPage = (html: string) =>
  html.replace('{policy}', hostedPolicy).replace('{noscript}', needsScript.join(' '));

// One script, with the worker inside it. A page that has loaded never asks for another file, so an update
// cannot take one away from under it.
async function buildApp() {
  await build({
    ...shared,
    base: './',
    define: { ENGINE_DIGEST: JSON.stringify(digest(join(packageFolder, 'engine.wasm'))) },
    plugins: [{ name: 'page', transformIndexHtml: fillPage }],
    build: {
      target: 'es2022',
      modulePreload: false,
      assetsInlineLimit: (file) => file.endsWith('.woff2'),
      chunkSizeWarningLimit: 800,
    },
  });
}

async function buildServiceWorker(singleFile: Piece[]) {
  const files = readdirSync(distFolder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(distFolder, file)).isFile())
    // The browser fetches and keeps these itself, if the app is installed.
    .filter((file) => !file.endsWith('.png'))
    // The engine fetches and keeps these when their game is chosen.
    .filter((file) => !file.endsWith('.weights'))
    .sort()
    // An asset's name holds its hash. With no revision it is taken from the browser's cache, not sent twice.
    .map((url) => ({ url, revision: url.startsWith('assets') ? null : digest(join(distFolder, url)) }));
  await build({
    ...shared,
    publicDir: false,
    define: {
      APP_FILES: JSON.stringify(files),
      SINGLE_FILE: JSON.stringify(singleFile),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      emptyOutDir: false,
      lib: { entry: 'src/workers/service-worker.ts', formats: ['iife'], name: 'sw', fileName: () => 'sw.js' },
    },
  });
}

await buildApp();
writeFileSync(join(distFolder, 'licences.txt'), licences());
const singleFile = singleFilePieces(distFolder);
await buildServiceWorker(singleFile);
writeFileSync(
  join(distFolder, 'rollwise.html'),
  await joinPieces(singleFile, (url) => readFile(join(distFolder, url))),
);
console.log(`Built ${distFolder}; rollwise.html in it is the whole app in one file.`);
