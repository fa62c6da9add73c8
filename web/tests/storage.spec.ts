import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, cellsOf, downloadOf, expect, recordOf, tapDice, test } from './support/app';
import { entry, scoreRoll, startGame, tray, turnsOf } from './support/play';

/** Makes every write fail as on a full disk, until it is called again with false. */
const setFull = (page: Page, isFull: boolean) =>
  page.evaluate((full) => {
    const stores = IDBObjectStore.prototype as unknown as Record<string, unknown>;
    stores.workingPut ??= stores.put;
    const refuse = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
    stores.put = full ? refuse : stores.workingPut;
  }, isFull);

test('a reload or a closed tab in mid-turn loses nothing', async ({ page, context }) => {
  await page.goto('#/play');
  await startGame(page, { people: ['Red', 'Blue'] });
  await scoreRoll(page, '33356', 'Threes', 9);
  await tapDice(page, '23456');
  await expect(tray(page)).toContainText('2 rerolls left');

  await page.reload();
  await expect(entry(page, 'Red', 'Threes', 9)).toBeVisible();
  await button(page, 'Score 40 in Large straight').click();
  await expect(entry(page, 'Blue', 'Large straight', 40)).toBeVisible();

  const later = await context.newPage();
  await page.close();
  await later.goto('');
  await later.getByRole('link', { name: 'Red 9, Blue 40' }).click();
  expect(turnsOf(await recordOf(later))).toEqual(['Red: 33356 threes', 'Blue: 23456 large-straight']);
});

test('a second tab follows the first, and one that missed a move cannot overwrite it', async ({
  page,
  context,
}) => {
  await page.goto('#/play');
  await startGame(page);
  await tapDice(page, '33356');
  await expect(tray(page)).toContainText('2 rerolls left');
  const [second, asleep] = [await context.newPage(), await context.newPage()];
  await asleep.addInitScript(() =>
    Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { writable: true }),
  );
  for (const tab of [second, asleep]) {
    await tab.goto(page.url());
    await expect(tray(tab)).toBeVisible();
  }

  await button(page, 'Score 9 in Threes').click();
  await expect(entry(second, 'Red', 'Threes', 9)).toBeVisible();
  await button(asleep, 'Score 20 in Chance').click();
  await expect(asleep.getByText('Another tab moved first.')).toBeVisible();
  await expect(entry(asleep, 'Red', 'Threes', 9)).toBeVisible();
  expect(turnsOf(await recordOf(asleep))).toEqual(['Red: 33356 threes']);
});

test('with storage full a move is not shown as made, and the game is offered for download', async ({
  page,
}) => {
  await page.goto('#/play');
  await startGame(page);
  await tapDice(page, '33356');
  await expect(tray(page)).toContainText('2 rerolls left');
  await setFull(page, true);
  await button(page, 'Score 9 in Threes').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('storage is full');
  expect((await cellsOf(page, 'Scorecard')).at(-1)).toEqual(['Total', '0']);
  expect(turnsOf((await downloadOf(page, button(dialog, 'Download the game'))).text)).toEqual([
    'Red: 33356 threes',
  ]);

  await setFull(page, false);
  await button(dialog, 'Try again').click();
  await expect(entry(page, 'Red', 'Threes', 9)).toBeVisible();
  await page.reload();
  await expect(entry(page, 'Red', 'Threes', 9)).toBeVisible();
});

test('with storage blocked the player is told, and may play on and download', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get });
  });
  await page.goto('#/play');
  await expect(page.getByRole('alert')).toContainText('blocking storage');
  await startGame(page);
  await button(page, 'Play on without saving').click();
  await scoreRoll(page, '33356', 'Threes', 9);
  const saved = await downloadOf(page, button(page.getByRole('alert'), 'Download the game'));
  expect(turnsOf(saved.text)).toEqual(['Red: 33356 threes']);
});

test('persistent storage is asked for when the first game is stored', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = () => Promise.resolve(true)));
  await page.goto('#/play');
  await startGame(page);
  await expect(tray(page)).toBeVisible();
  await page.goto('#/games');
  await expect(page.getByRole('link', { name: 'Red 0' })).toBeVisible();
  await expect(page.getByText('may clear your games')).toHaveCount(0);
});

interface StoreDump {
  localStorage: Record<string, string>;
  games: { record: string }[];
}

// The fixture is never changed: a later format gets another beside it.
test('a store of format 1 opens', async ({ page }) => {
  const dump = JSON.parse(
    readFileSync(new URL('fixtures/store-format-1.json', import.meta.url), 'utf8'),
  ) as StoreDump;
  await page.route('**/blank', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,>' }),
  );
  await page.goto('blank');
  await page.evaluate(async ({ games, localStorage: items }) => {
    Object.assign(localStorage, items);
    const opening = indexedDB.open('rollwise', 1);
    opening.onupgradeneeded = () => {
      const store = opening.result.createObjectStore('games', { keyPath: 'id' });
      for (const game of games) store.put(game);
    };
    await new Promise((resolve) => (opening.onsuccess = resolve));
    opening.result.close();
  }, dump);

  await page.goto('./');
  await page.getByRole('link', { name: 'Red 9, 小蓝 0' }).click();
  expect(await recordOf(page)).toBe(dump.games[0]?.record);
  await button(page, 'Score 14 in Two pairs').click();
  await expect(entry(page, '小蓝', 'Two pairs', 14)).toBeVisible();

  await page.goto('./');
  await page.getByRole('link', { name: 'Champion: Green' }).click();
  await tapDice(page, '444411');
  await expect(page.getByRole('region', { name: 'Champion' })).toContainText('Gold');

  await page.goto('#/rules');
  await expect(page.getByLabel('Rule file')).toHaveValue(dump.localStorage['rollwise.house-rules'] ?? '');
  await page.goto('#/bobing');
  await expect(page.getByLabel('One red: Count')).toHaveValue('20');
});
