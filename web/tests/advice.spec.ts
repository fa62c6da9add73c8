import type { Page } from '@playwright/test';
import type { Advice } from '../src/engine/solve';
import { button, cellsOf, expect, tapDice, test } from './support/app';
import { nativeJson } from './support/native';

const lateCard =
  'ones=3,twos=6,threes=9,fours=12,fives=15,three-of-a-kind=20,four-of-a-kind=0,full-house=25,chance=22';

async function options(page: Page) {
  await expect(page.getByText('Best move', { exact: true })).toBeVisible();
  return cellsOf(page, 'Options');
}

test('five taps give advice, and the link holds the position', async ({ page, context }) => {
  await page.goto('#/advice');
  await tapDice(page, '11666');
  expect((await options(page))[0]).toEqual(['Keep', '265.11', 'best']);
  await expect(page.getByRole('status').getByRole('img', { name: '6 6 6' })).toBeVisible();

  await button(page, 'Sixes open').click();
  await button(page, '24').click();
  await page.getByRole('radio', { name: '0', exact: true }).check();
  await expect(page).toHaveURL(/#\/advice\?roll=11666&card=sixes=24&left=0$/);
  const other = await context.newPage();
  await other.goto(page.url());
  const [best] = (nativeJson(['advise', '11666', '--card', 'sixes=24', '--rolls-left', '0']) as Advice)
    .options;
  expect((await options(other))[0]).toEqual(['Full house for 25', best?.expected.toFixed(2), 'best']);
});

for (const [goal, value] of [
  ['target', '260'],
  ['opponent', `${lateCard},yahtzee=50`],
] as const) {
  test(`advice for the ${goal} gives the command line’s chances`, async ({ page }) => {
    await page.goto(`#/advice?roll=23366&card=${lateCard}&${goal}=${value}`);
    const advice = nativeJson(['advise', '23366', '--card', lateCard, `--${goal}`, value]) as Advice;
    expect((await options(page)).map((row) => row[1])).toEqual(
      advice.options.slice(0, 5).map(({ chance = 0 }) => `${(100 * chance).toFixed(2)}%`),
    );
  });
}

test('an impossible card is refused with the reason', async ({ page }) => {
  await page.goto('#/advice?roll=11666&card=threes=7');
  await expect(page.getByRole('alert')).toContainText(/threes.*7|7.*threes/);
});

test('a job too large for a browser gives its command line', async ({ page }) => {
  await page.goto('#/advice?rules=maxi-yatzy-fi&roll=123456&target=400');
  await expect(page.getByRole('alert')).toContainText('too large for a browser');
  await expect(page.getByRole('code')).toHaveText(
    'rollwise advise 123456 --rules maxi-yatzy-fi --rolls-left 2 --target 400',
  );
});

test('long work shows progress and can be cancelled, and the engine answers afterwards', async ({ page }) => {
  await page.goto('#/advice?rules=maxi-yatzy-fi&roll=123456&card=ones=3,twos=6');
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', /\d/);
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();
  await page.getByLabel('Game', { exact: true }).selectOption('crag');
  await expect(page.getByRole('img', { name: '0 of 3 dice' })).toBeVisible();
  await tapDice(page, '166');
  expect((await options(page))[0]?.[0]).toBe('Crag for 50');
});

/** When the solved table was stored, or 0. With `damage`, one of its bytes is changed. */
const tableSavedAt = (page: Page, damage = false) =>
  page.evaluate(async (damages) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('rollwise-tables'));
    const tables = () => database.transaction('tables', 'readwrite').objectStore('tables');
    const key = (await done(tables().getAllKeys())).find((name) => !(name as string).endsWith('checksum'));
    if (key === undefined) return 0;
    const table = (await done(tables().get(key))) as { saved: number; bytes: Blob };
    const bytes = new Blob([table.bytes.slice(0, -1), 'x']);
    if (damages) await done(tables().put({ ...table, bytes }, key));
    return table.saved;
  }, damage);

test('a later visit uses the stored table, unless it is damaged', async ({ page }) => {
  const expectAdvice = async () => expect((await options(page))[0]).toEqual(['Keep', '265.11', 'best']);
  await page.goto('#/advice?roll=11666');
  await expectAdvice();
  await expect.poll(() => tableSavedAt(page)).toBeGreaterThan(0);
  const firstSolve = await tableSavedAt(page);

  await page.reload();
  await expectAdvice();
  expect(await tableSavedAt(page, true)).toBe(firstSolve);

  await page.reload();
  await expectAdvice();
  await expect.poll(() => tableSavedAt(page)).toBeGreaterThan(firstSolve);
});
