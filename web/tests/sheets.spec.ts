// Spreadsheets of finished cards, and who is best.
import type { Page } from '@playwright/test';
import { button, cellsOf, downloadOf, expect, test } from './support/app';
import { importFiles } from './support/play';

const headings =
  'ones,twos,threes,fours,fives,sixes,three of a kind,four of a kind,full house,small straight,large straight,yahtzee';

/** 63 above and the bonus of 35, then 95 below, and what is given. */
const card = (day: number, player: string, yahtzee: number, chance: number) =>
  `2026-03-0${day},${player},3,6,9,12,15,18,0,0,25,30,40,${yahtzee},${chance}\n`;

const sheet = (lastHeading = 'chance') =>
  `date,player,${headings},${lastHeading}\n` +
  [card(1, 'Ann', 50, 20), card(1, 'Bob', 0, 10), card(2, 'Ann', 0, 20), card(2, 'Bob', 0, 10)].join('');

const standingsAre = (page: Page, rows: string[][]) =>
  expect.poll(() => cellsOf(page, 'Who is best')).toEqual(rows);

const afterTwoGames = [
  ['Ann', '2', '2', '238.0', '263', '213'],
  ['Bob', '2', '0', '203.0', '203', '203'],
];

test('a sheet gives standings, head-to-head results and each box beside optimal play', async ({ page }) => {
  await importFiles(page, { 'family.csv': sheet() });
  await page.reload();
  await standingsAre(page, afterTwoGames);
  await expect(page.getByText('Ann leads by 35.0 points a game. Too few games')).toBeVisible();
  await button(page, 'Compare with optimal play').click();
  await expect
    .poll(async () => (await cellsOf(page, 'Box by box')).at(-1))
    .toEqual(['Total', '238.0', '254.6', '−16.6']);
  expect(await cellsOf(page, 'Box by box')).toContainEqual(['All dice alike', '50%', '34%', '+16%']);
});

test('sheets join the games played here', async ({ page }) => {
  const turns =
    'ones 3,twos 6,threes 9,fours 12,fives 15,sixes 18,three-of-a-kind 30,four-of-a-kind 30,full-house 25,small-straight 30,large-straight 40,yahtzee 50,chance 30';
  const record = `rules: yahtzee\nplayers: Bob\n${turns.replaceAll(',', '\n')}\n`;
  await importFiles(page, { 'family.csv': sheet(), 'game.txt': record });
  await expect
    .poll(async () => (await cellsOf(page, 'Who is best'))[1]?.slice(-3))
    .toEqual(['246.3', '333', '203']);
});

test('a bad card is listed while the rest count, and the mended sheet takes the old one’s place', async ({
  page,
}) => {
  await importFiles(page, { 'family.csv': sheet() + card(3, 'Cy', 49, 20) });
  await expect(page.getByText(/^family\.csv:6: .*49/)).toBeVisible();
  await standingsAre(page, afterTwoGames);
  await importFiles(page, { 'family.csv': sheet() + card(3, 'Cy', 50, 20) });
  await expect(page.getByText('takes the place of its earlier version')).toBeVisible();
  await expect
    .poll(async () => (await cellsOf(page, 'Who is best')).map(([, games]) => games).sort())
    .toEqual(['1', '2', '2']);
  await expect(page.getByText('Not counted')).toHaveCount(0);
});

test('an unknown heading is asked about, and the answer travels with an export', async ({ page }) => {
  await importFiles(page, { 'family.csv': sheet('Whatever') });
  await expect(page.getByText('does not count until')).toBeVisible();
  await page.getByLabel('What is “Whatever”?').selectOption('chance');
  await standingsAre(page, afterTwoGames);

  const zip = await downloadOf(page, button(page, 'Export all'));
  await button(page, 'Delete the sheet').click();
  await button(page.getByRole('dialog'), 'Delete the sheet').click();
  await expect(page.getByText('No games yet.')).toBeVisible();
  await importFiles(page, { [zip.name]: zip.bytes });
  await standingsAre(page, afterTwoGames);
});

test('a sheet is known whatever its name, and a workbook is told to become CSV', async ({ page }) => {
  await importFiles(page, {
    'family.txt': sheet().replaceAll(',', '\t'),
    'book.xlsx': Buffer.from('PK\x03\x04\x14\0\x06\0\xff', 'latin1'),
  });
  await expect(page.getByRole('alert')).toContainText(/^book\.xlsx: .*CSV/);
  await standingsAre(page, afterTwoGames);
});
