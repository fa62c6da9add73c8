// Builds dist/: the app, its service worker, and the app again as one file.
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, type InlineConfig } from 'vite';
import { languages } from '../src/generated/phrases';
import { licences } from './licences';
import { distFolder, packageFolder, webFolder } from './paths';
import { hostedPolicy } from './policy';
import { singleFile } from './single-file';

const shared: InlineConfig = { root: webFolder, configFile: false, logLevel: 'warn' };

const digest = (path: string) => createHash('sha256').update(readFileSync(path)).digest('hex').slice(0, 16);

const fillPage = (html: string) =>
  html
    .replace('{policy}', hostedPolicy)
    .replace('{noscript}', languages.map(({ needsScript }) => needsScript).join(' '));

async function buildApp(outDir: string, isOneScript: boolean) {
  await build({
    ...shared,
    base: './',
    define: { ENGINE_DIGEST: JSON.stringify(digest(join(packageFolder, 'engine.wasm'))) },
    plugins: [{ name: 'page', transformIndexHtml: fillPage }],
    build: {
      outDir,
      emptyOutDir: true,
      target: 'es2022',
      modulePreload: { polyfill: false },
      cssCodeSplit: false,
      assetsInlineLimit: (file) => file.endsWith('.woff2'),
      chunkSizeWarningLimit: 1500,
      rollupOptions: {
        output: isOneScript ? { inlineDynamicImports: true } : { experimentalMinChunkSize: 8000 },
      },
    },
  });
}

async function buildServiceWorker() {
  const all = readdirSync(distFolder, { recursive: true, encoding: 'utf8' }).sort();
  const isLanguage = (file: string) => file.startsWith('assets/language-');
  const files = all
    .filter((file) => statSync(join(distFolder, file)).isFile() && !isLanguage(file))
    // The browser keeps the icons if the app is installed, and the engine keeps a game's weights once it is chosen.
    // The page hands the engine its phrases, so their own files go unused.
    .filter((file) => !/\.(png|weights|toml)$/.test(file))
    // An asset's name holds its hash. With no revision it is taken from the browser's cache, not sent twice.
    .map((url) => ({ url, revision: url.startsWith('assets') ? null : digest(join(distFolder, url)) }));
  await build({
    ...shared,
    publicDir: false,
    define: {
      APP_FILES: JSON.stringify(files),
      LANGUAGE_FILES: JSON.stringify(all.filter(isLanguage)),
      'process.env.NODE_ENV': '"production"',
    },
    build: {
      emptyOutDir: false,
      lib: { entry: 'src/workers/service-worker.ts', formats: ['iife'], name: 'sw', fileName: () => 'sw.js' },
    },
  });
}

const scratch = mkdtempSync(join(tmpdir(), 'rollwise-'));
await buildApp(scratch, true);
await buildApp(distFolder, false);
writeFileSync(join(distFolder, 'licences.txt'), licences());
await buildServiceWorker();
writeFileSync(join(distFolder, 'rollwise.html'), singleFile(scratch, licences()));
rmSync(scratch, { recursive: true });
console.log(`Built ${distFolder}; rollwise.html in it is the whole app in one file.`);
