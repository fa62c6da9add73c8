// The app's speed in Chromium, from a host on this machine. Each time is the median of several visits.
import { readFileSync, statSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium, type BrowserContext, type Page } from '@playwright/test';
import { launchOptions } from './chromium';
import { distFolder } from './paths';
import { houseJamb } from './scenes';
import { hostFolder } from './static-host';

const visits = 5;

const host = await hostFolder(distFolder);
const address = `http://127.0.0.1:${host.port}/`;
const browser = await chromium.launch(launchOptions);

/** What the page records about itself, by its own clock. */
interface Probe {
  longestTask: number;
  /** Milliseconds from the last click, or else from the start of loading, until the selector first matched. */
  timeUntil: (selector: string) => Promise<number>;
}

// As text, so that it reaches the page untouched by the TypeScript loader.
const probeScript = `
  const probe = (window.probe = { longestTask: 0 });
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) probe.longestTask = Math.max(probe.longestTask, task.duration);
  }).observe({ type: 'longtask', buffered: true });
  let start = 0;
  let seen = new Map();
  addEventListener('click', () => { start = performance.now(); seen = new Map(); }, true);
  new MutationObserver(() => {
    for (const selector of ['option[value=crag]', '.instruction', '.reason:not(:empty)'])
      if (!seen.has(selector) && document.querySelector(selector)) seen.set(selector, performance.now() - start);
  }).observe(document, { childList: true, subtree: true });
  probe.timeUntil = async (selector) => {
    while (!seen.has(selector)) await new Promise((resolve) => setTimeout(resolve, 20));
    return seen.get(selector);
  };`;

declare const probe: Probe;

const timeUntil = (page: Page, selector: string) =>
  page.evaluate((wanted) => probe.timeUntil(wanted), selector);

async function newProfile(): Promise<BrowserContext> {
  const context = await browser.newContext({ locale: 'en', viewport: { width: 360, height: 740 } });
  await context.addInitScript(probeScript);
  return context;
}

async function open(context: BrowserContext, path: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(`${address}#/${path}`);
  return page;
}

/** The gzipped size of every file that a first visit asks for, the service worker's copies included. */
async function firstVisitBytes(): Promise<number> {
  const context = await newProfile();
  const paths = new Set(['/sw.js']);
  context.on(
    'request',
    (request) => request.url().startsWith(address) && paths.add(new URL(request.url()).pathname),
  );
  const page = await open(context, '');
  const cached = await page.evaluate(async () => {
    await navigator.serviceWorker.ready;
    const cache = await caches.open((await caches.keys())[0] ?? '');
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  await context.close();
  return [...new Set([...paths, ...cached])]
    .map((path) => join(distFolder, path === '/' ? 'index.html' : path))
    .reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
}

/** The gzipped size of the page and of the files that it names. */
function firstPageBytes(): number {
  const page = readFileSync(join(distFolder, 'index.html'), 'utf8');
  return ['index.html', ...(page.match(/assets\/[^"]+/g) ?? [])].reduce(
    (sum, file) => sum + gzipSync(readFileSync(join(distFolder, file))).length,
    0,
  );
}

/** Plays a game with the engine's dice, and asks for a hint in every round. Each is timed until its reason shows. */
async function hintTimes(page: Page, rounds: number): Promise<{ advice: number; reason: number }[]> {
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  await page.getByRole('radio', { name: 'On screen' }).check();
  await button('Start the game').click();
  const times = [];
  for (let round = 1; round <= rounds; round++) {
    await page.getByText(`Round ${round} of`).waitFor();
    await button('Roll').click();
    await button('Hint').click();
    times.push({
      advice: await timeUntil(page, '.instruction'),
      reason: await timeUntil(page, '.reason:not(:empty)'),
    });
    await page.keyboard.press('Escape');
    await page.locator('.offer').first().click();
    if (await page.locator('dialog').isVisible()) await button(/^Score \d+ now$/).click();
  }
  return times;
}

async function measureVisits() {
  const context = await newProfile();
  const first = await open(context, 'play');
  // The list of games comes from the engine, so by then it answers.
  const usable = await timeUntil(first, 'option[value=crag]');
  const [opening, ...hints] = await hintTimes(first, 13);
  const { advice: firstAdvice = 0, reason: firstReason = 0 } = opening ?? {};
  const longestTask = await first.evaluate(() => probe.longestTask);
  await first.close();
  const later = await open(context, 'advice?roll=11666');
  const laterAdvice = await timeUntil(later, '.instruction');
  await context.close();
  return {
    usable,
    firstAdvice,
    firstReason,
    laterAdvice,
    slowestHint: Math.max(...hints.map(({ reason }) => reason)),
    longestTask,
  };
}

/** A learned game has a network for most hints, and solves its ending for the last ones. */
async function measureJamb(): Promise<number[]> {
  const context = await newProfile();
  const [, ...hints] = await hintTimes(await open(context, 'play?rules=jamb'), 52);
  await context.close();
  return hints.map(({ reason }) => reason).sort((a, b) => a - b);
}

async function measureCancel(): Promise<number> {
  const context = await newProfile();
  const page = await open(context, `advice?rules=${houseJamb}&roll=123456`);
  await page.locator('progress[value]').waitFor();
  const started = performance.now();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('Cancelled.').waitFor();
  const time = performance.now() - started;
  await context.close();
  return time;
}

const runs: Awaited<ReturnType<typeof measureVisits>>[] = [];
for (let visit = 0; visit < visits; visit++) runs.push(await measureVisits());
const median = (key: keyof (typeof runs)[0]) =>
  runs.map((run) => run[key]).sort((a, b) => a - b)[visits >> 1] ?? 0;

const jambHints = await measureJamb();

const figures: [name: string, value: number, unit: string, limit?: number][] = [
  ['First visit, gzipped', (await firstVisitBytes()) / 1000, 'kB', 500],
  ['  of which before the first page shows', firstPageBytes() / 1000, 'kB', 100],
  ['rollwise.html', statSync(join(distFolder, 'rollwise.html')).size / 1000, 'kB'],
  ['Usable on the first visit', median('usable'), 'ms', 1000],
  ['First Yahtzee advice, from the tap', median('firstAdvice'), 'ms', 3000],
  ['Its reason, from the tap', median('firstReason'), 'ms'],
  ['Advice on a later visit, loading included', median('laterAdvice'), 'ms'],
  ['Slowest later hint in a game, with its reason', median('slowestHint'), 'ms', 50],
  ['Median hint in Jamb, with its reason', jambHints[25] ?? 0, 'ms', 50],
  ['Slowest hint in Jamb', jambHints.at(-1) ?? 0, 'ms'],
  ['Longest task on the page (0: none over 50 ms)', median('longestTask'), 'ms'],
  ['Cancelling a long solve', await measureCancel(), 'ms'],
];
console.log(`The browser app in Chromium ${browser.version()} on ${cpus()[0]?.model ?? 'this machine'}`);
for (const [name, value, unit, limit] of figures) {
  const verdict = limit === undefined ? '' : `  ${value <= limit ? 'within' : 'OVER'} ${limit} ${unit}`;
  if (value > (limit ?? Infinity)) process.exitCode = 1;
  console.log(`  ${name.padEnd(46)}${value.toFixed(0).padStart(6)} ${unit}${verdict}`);
}
await browser.close();
await host.close();
