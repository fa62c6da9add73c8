import type { Page } from '@playwright/test';
import type { Advice } from '../src/engine/protocol';
import { houseJamb } from '../tools/scenes';
import { button, cellsOf, expect, sharedLink, tapDice, test } from './support/app';
import { nativeJson } from './support/native';

const lateCard =
  'ones=3,twos=6,threes=9,fours=12,fives=15,three-of-a-kind=20,four-of-a-kind=0,full-house=25,chance=22';

const answer = (page: Page) => page.getByRole('status').filter({ hasText: 'Best move' });
const takeBest = (page: Page) => answer(page).getByRole('button').click();
const tab = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name }).click();

async function options(page: Page) {
  await expect(answer(page)).toBeVisible();
  return cellsOf(page, 'Options');
}

test('five taps give advice, and the link holds the position', async ({ page, context }) => {
  await page.goto('#/advice');
  await tapDice(page, '11666');
  expect((await options(page))[0]).toEqual(['Keep', '265.11', 'best']);
  await expect(answer(page).getByRole('img', { name: '6 6 6' })).toBeVisible();

  await button(page, 'Sixes open').click();
  await button(page, '24').click();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expect(page).toHaveURL(/#\/advice\?roll=11666&card=sixes=24&left=0$/);
  const other = await context.newPage();
  await other.goto(page.url());
  const [best] = (nativeJson(['advise', '11666', '--card', 'sixes=24', '--rolls-left', '0']) as Advice)
    .options;
  expect((await options(other))[0]).toEqual(['Full house for 25', best?.expected.toFixed(2), 'best']);
});

test('it follows a turn: each answer names its throw, and a tap takes a move', async ({ page }) => {
  await page.goto('#/advice');
  await tapDice(page, '11666');
  await expect(answer(page)).toContainText('after throw 1 of 3');
  await expect(answer(page)).toBeInViewport({ ratio: 1 });
  await takeBest(page);
  await expect(page.getByRole('img', { name: '3 of 5 dice: 6 6 6' })).toBeVisible();
  await expect(page.getByText('Tap in the 2 new dice.')).toBeVisible();
  await expect(button(page, 'Erase the last die')).toBeDisabled();
  await tapDice(page, '62');
  await expect(answer(page)).toContainText('after throw 2 of 3');

  // A move of the player's own, made on the dice.
  for (const six of await button(page, 'Keep this 6').all()) await six.click();
  await tapDice(page, '3');
  await expect(answer(page)).toContainText('after throw 3 of 3');
  await button(page.getByRole('table'), 'Four of a kind for 27').dblclick();
  await expect(page.getByText('Total 27')).toBeVisible();
  await expect(page).toHaveURL(/#\/advice\?card=four-of-a-kind=27$/);

  await button(page, 'Undo: Four of a kind for 27').click();
  await expect(answer(page)).toContainText('after throw 3 of 3');
  await expect(page.getByText('Total 0')).toBeVisible();
});

test('dice tapped in after a last throw are a first throw, unless the player says otherwise', async ({
  page,
}) => {
  await page.goto('#/advice?roll=12346&left=0');
  await expect(answer(page)).toContainText('after throw 3 of 3');
  await tapDice(page, '55515');
  await expect(answer(page)).toContainText('after throw 1 of 3');
  await expect(answer(page).getByRole('img', { name: '5 5 5 5' })).toBeVisible();
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await tapDice(page, '55525');
  await expect(answer(page)).toContainText('after throw 3 of 3');
});

test('a link with a bonus throw counts four throws to the end of the turn', async ({ page }) => {
  await page.goto('#/advice?roll=11666&left=3');
  await expect(answer(page)).toContainText('after throw 1 of 4');
  await takeBest(page);
  await tapDice(page, '12');
  await expect(answer(page)).toContainText('after throw 2 of 4');
});

test('extras and the bonus are added, and a full card is an ending', async ({ page }) => {
  await page.goto(`#/advice?card=${lateCard},small-straight=30,large-straight=0,yahtzee=50`);
  await expect(page.getByText('Total 192')).toBeVisible();
  await tapDice(page, '66666');
  await expect(answer(page)).toContainText('Sixes for 30 +100');
  await takeBest(page);
  await expect(page.getByText(`Final score: ${192 + 30 + 100 + 35}`)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(page, 'Start a new card').click();
  await expect(page.getByText('Total 0')).toBeVisible();
});

test('the extras on offer are those that the filled boxes might have earned', async ({ page }) => {
  const extras = page.getByLabel('Extra points so far');
  await page.goto('#/advice?card=yahtzee=50,sixes=30,fives=25');
  await expect(extras.getByRole('option')).toHaveText(['0', '100', '200']);
  await extras.selectOption('200');
  await expect(page.getByText('Total 305')).toBeVisible();
  await page.goto('#/advice?card=yahtzee=0,sixes=30,extra=100');
  await expect(page.getByRole('alert').first()).toBeVisible();
  await extras.selectOption('0');
  await expect(page.getByText('Total 30', { exact: true })).toBeVisible();
  await expect(extras).toHaveCount(0);
});

test('the cards outlive another tab, a reload, another goal and a slip of the picker', async ({ page }) => {
  await page.goto(`#/advice?card=${lateCard}&opponent=ones=4`);
  const expectCards = async () => {
    await expect(button(page, 'Chance 22')).toBeVisible();
    await expect(button(page, 'Ones 4')).toBeVisible();
  };
  await page.getByRole('radio', { name: 'A target' }).check();
  await page.getByLabel('Finish with at least').fill('250');
  await page.getByRole('radio', { name: 'The win' }).check();
  await expectCards();
  await tab(page, 'Games');
  await tab(page, 'Advice');
  await page.reload();
  await expectCards();
  await page.getByLabel('Game', { exact: true }).selectOption('crag');
  await button(page, 'Undo: the change of game').click();
  await expectCards();
  await page.getByRole('radio', { name: 'A target' }).check();
  await expect(page.getByLabel('Finish with at least')).toHaveValue('250');
});

test('under a target, "best" marks the move for the target and not the one for the mean', async ({
  page,
}) => {
  await page.goto(`#/advice?roll=23356&card=${lateCard}&target=300`);
  const advice = nativeJson(['advise', '23356', '--card', lateCard, '--target', '300']) as Advice;
  expect(advice.options[0]?.loss).toBeGreaterThan(0);
  await button(page, /Show all/).click();
  const marked = (await options(page)).flatMap((row, place) => (row.at(-1) === 'best' ? [place] : []));
  expect(marked).toEqual([0]);
});

test('the Share dialog is one column, and its link opens the same game for anyone', async ({ page }) => {
  await page.goto('#/advice');
  await button(page, 'Share').click();
  const code = await page.getByRole('img', { name: 'QR code of the link' }).boundingBox();
  expect(code?.width).toBeGreaterThan(280);
  await page.keyboard.press('Escape');
  const link = await sharedLink(page, 'Share');
  await page.getByLabel('Game', { exact: true }).selectOption('crag');
  await expect(page.getByRole('img', { name: '0 of 3 dice' })).toBeVisible();
  await page.goto(link);
  await expect(page.getByRole('img', { name: '0 of 5 dice' })).toBeVisible();
});

for (const [goal, value] of [
  ['target', '260'],
  ['opponent', `${lateCard},yahtzee=50`],
] as const) {
  test(`advice for the ${goal} gives the command line’s chances`, async ({ page }) => {
    await page.goto(`#/advice?roll=23366&card=${lateCard}&${goal}=${value}`);
    const flags = [`--${goal}`, value, ...(goal === 'opponent' ? ['--to-win'] : [])];
    const advice = nativeJson(['advise', '23366', '--card', lateCard, ...flags]) as Advice;
    expect((await options(page)).map((row) => row[1])).toEqual(
      advice.options.slice(0, 5).map(({ chance = 0 }) => `${(100 * chance).toFixed(2)}%`),
    );
  });
}

test('an impossible card is refused with the reason', async ({ page }) => {
  await page.goto('#/advice?roll=11666&card=threes=7');
  await expect(page.getByRole('alert').first()).toContainText('Threes cannot hold 7');
});

test('a job too large for a browser gives its command line', async ({ page }) => {
  await page.goto('#/advice?rules=maxi-yatzy-fi&roll=123456&target=400');
  await expect(page.getByRole('alert')).toContainText('too large for a browser');
  await expect(page.getByRole('code')).toHaveText(
    'rollwise advise 123456 --rules maxi-yatzy-fi --rolls-left 2 --target 400',
  );
});

test('long work shows progress and can be cancelled, and the engine answers afterwards', async ({ page }) => {
  await page.goto(`#/advice?rules=${houseJamb}&roll=123456`);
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

const lateMaxi =
  'ones=3,twos=6,threes=9,fours=12,fives=15,pair=12,two-pairs=22,three-pairs=0,three-of-a-kind=18,four-of-a-kind=0,five-of-a-kind=0,small-straight=15,large-straight=20,full-house=0,villa=0,tower=0,chance=20';

test('stopping early saves throws, which a later turn spends', async ({ page }) => {
  await page.goto(`#/advice?rules=maxi-yatzy&card=${lateMaxi}&saved=1`);
  await tapDice(page, '123456');
  await expect(answer(page)).toContainText('after throw 1 of 4');
  await expect(page.getByText('Stopping early is best')).toBeVisible();
  await takeBest(page);
  await expect(page.getByText('3 in hand', { exact: true })).toBeVisible();

  await tapDice(page, '666612');
  for (const made of [1, 2, 3]) {
    await expect(answer(page)).toContainText(`after throw ${made} of 6`);
    await takeBest(page);
    await tapDice(page, '12');
  }
  await expect(answer(page)).toContainText('after throw 4 of 6');
  await expect(page.getByText('2 in hand', { exact: true })).toBeVisible();
  const flags = [
    '--rules',
    'maxi-yatzy',
    '--card',
    `${lateMaxi},full-straight=21`,
    '--saved',
    '2',
    '--rolls-left',
    '0',
  ];
  const [best] = (nativeJson(['advise', '126666', ...flags]) as Advice).options;
  expect((await options(page))[0]?.[1]).toBe(best?.expected.toFixed(2));
  await button(page, /Show all/).click();
  await button(page.getByRole('table'), 'Sixes for 24').click();
  await expect(page.getByLabel('Throws in hand when this turn began')).toHaveValue('2');
});

test('a turn spends one bonus throw at most', async ({ page }) => {
  await page.goto('#/rules?rules=crag');
  await page.getByLabel('Bonus throws a game').fill('2');
  await tab(page, 'Advice');
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'Crag, our way' });
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await tapDice(page, '124');
  await expect(page.getByText(/bonus throw is (not )?worth/)).toBeVisible();
  await button(page, 'Keep this 4').click();
  await tapDice(page, '12');
  await expect(answer(page)).toContainText('after throw 3 of 3');
  await expect(page.getByRole('table')).not.toContainText('Keep');
  await takeBest(page);
  await expect(page.getByLabel('Throws in hand when this turn began')).toHaveValue('1');
});

test('a game too large to solve is advised at once, by estimates', async ({ page }) => {
  await page.goto('#/advice?rules=maxi-yatzy');
  await tapDice(page, '123456');
  await expect(page.getByRole('columnheader', { name: 'Estimate' })).toBeVisible();
  expect((await options(page))[0]?.[0]).toBe('Full straight for 21');
});

test('undo does not cross from a link into the position before it', async ({ page }) => {
  await page.goto('#/advice?rules=crag&roll=166');
  await button(page.locator('.instruction'), 'Crag for 50').click();
  await expect(button(page, /^Undo: /)).toBeEnabled();
  await page.reload();
  await expect(button(page, /^Undo: /)).toBeEnabled();
  await page.goto('#/advice?rules=crag&roll=123&card=ones=2');
  await expect(button(page, 'Undo')).toBeDisabled();
});
