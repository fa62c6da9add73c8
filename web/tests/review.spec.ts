import type { Page } from '@playwright/test';
import type { Review, Trend } from '../src/engine/protocol';
import { button, cellsOf, expect, test } from './support/app';
import { nativeJson } from './support/native';
import { cragGame, importFiles, listedGames, openRecord } from './support/play';

async function openReview(page: Page) {
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
}

test('a mistake has its reason, and can be tried again with the answer hidden', async ({ page }) => {
  await openRecord(page, 'rules: yahtzee\n\n11666 full-house\n');
  await openReview(page);
  await expect(page.getByRole('listitem')).toContainText(/Blunder.*−11\.2/);
  await expect(page.getByRole('listitem')).toContainText('Keeping 666 saves the Full house box');

  await button(page, 'Try that move again').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Full house 25').click();
  await expect(dialog).toContainText('gives away 11.2 points');
  await expect(dialog.getByRole('table')).toHaveCount(0);
  for (const six of await button(dialog, 'Keep this 6').all()) await six.click();
  await button(dialog, 'Keep these and roll the rest').click();
  await expect(dialog).toContainText('That is the best move.');
  expect((await cellsOf(page, 'Options'))[0]).toEqual(['Keep', '265.11', 'best']);
});

test('a tap on a mistake in the chart opens it', async ({ page }) => {
  await openRecord(page, 'rules: yahtzee\n\n12345 large-straight\n11666 full-house\n');
  await openReview(page);
  const chart = page.getByRole('img', { name: 'Expected final score' });
  await chart.locator('circle').click({ force: true });
  await expect(button(page.getByRole('dialog', { name: 'Try that move again' }), 'Keep this 6')).toHaveCount(
    3,
  );
});

test('a total can be placed among optimal games', async ({ page }) => {
  const files = { 'crag.txt': cragGame('2026-03-01', '166') };
  await importFiles(page, files);
  await listedGames(page).click();
  await page.getByRole('link', { name: 'Review the game' }).click();
  await button(page, 'How good is this total?').click();
  const [red] = (nativeJson(['review', 'crag.txt', '--percentile'], files) as Review).players;
  await expect(page.getByText(`It beats ${red?.percentile?.toFixed(0) ?? ''}% of`)).toBeVisible();
});

test('turns without dice are not praised', async ({ page }) => {
  await openRecord(
    page,
    'rules: crag\nplayers: Red, Blue\n\nRed: ones 2\nBlue: twos 4\nRed: twos 2\nBlue: 166 crag\n',
  );
  await openReview(page);
  await expect(page.getByText('there is nothing to judge')).toBeVisible();
  await expect(page.getByText('No mistakes')).toHaveCount(0);
  expect((await cellsOf(page, 'Luck and skill'))[0]?.slice(0, 3)).toEqual(['Red', 'Unknown', 'Unknown']);

  await page.getByRole('radio', { name: 'Blue' }).check();
  await page.reload();
  await expect(page.getByText('The throws of 1 turn were not noted, and cannot be judged.')).toBeVisible();
});

test('a trend leaves out of luck and errors the games that had no dice', async ({ page }) => {
  await importFiles(page, { 'points.txt': cragGame('2026-02-01') });
  await expect.poll(() => cellsOf(page, 'Means')).toEqual([['Red', '1', '0.0', 'Unknown', 'Unknown']]);
  await expect(page.getByRole('img', { name: 'Points lost for each choice' })).toHaveCount(0);

  const files = {
    'a.txt': cragGame('2026-03-01', '126 keep 6 > 166'),
    'b.txt': cragGame('2026-03-01', '125 keep 12 > 123'),
  };
  await importFiles(page, files);
  const [red] = (nativeJson(['review', 'a.txt', 'b.txt'], files) as { players: Trend[] }).players;
  const [total, errors] = [red?.total ?? 0, red?.errors ?? 0];
  await expect(page.getByRole('img', { name: 'Points lost for each choice' })).toBeVisible();
  await expect
    .poll(() => cellsOf(page, 'Means'))
    .toEqual([
      ['Red', '3', ((2 * total) / 3).toFixed(1), expect.stringMatching(/\d/), `−${errors.toFixed(1)}`],
    ]);
});

test('the example game is one tap away, and counts in no list and no trend', async ({ page }) => {
  await page.goto('#/games');
  await page.getByRole('link', { name: 'Review an example game' }).click();
  await expect(page.getByRole('img', { name: 'Expected final score' })).toBeVisible();
  await page.goBack();
  await expect(page.getByText('No games yet.')).toBeVisible();
});

test('a browser that gets the known answer wrong gives no advice, and still keeps score', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parts: ConstructorParameters<typeof Worker>) {
        super(...parts);
        this.addEventListener('message', ({ data }: MessageEvent<{ answer?: { expected?: number } }>) => {
          if (data.answer?.expected) data.answer.expected += 0.001;
        });
      }
    };
  });
  await openRecord(page, 'rules: crag\nplayers: Red\n\nRed: 166\n');
  await expect(page.getByRole('alert')).toContainText('got a known answer wrong');
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('switched off');
  await page.keyboard.press('Escape');
  await button(page, 'Score 50 in Crag').click();
  await expect(page.getByText('Round 2 of 13')).toBeVisible();
});
