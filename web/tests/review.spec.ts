import { strFromU8, unzipSync } from 'fflate';
import type { Review, Trend } from '../src/engine/card';
import { asUtf16, button, cellsOf, chooseFiles, downloadOf, expect, test } from './support/app';
import { nativeJson } from './support/native';

const fullHouseAtOnce =
  'rules: yahtzee\nplayers: 小红\ndate: 2026-01-02\n\n小红: 11666 full-house # too hasty\n';

/** A finished game of Crag in which every throw is the same. */
function cragGame(date: string, roll: string) {
  const { boxes } = nativeJson(['rules', 'crag']) as { boxes: { id: string }[] };
  return `rules: crag\nplayers: Red\ndate: ${date}\n\n${boxes.map(({ id }) => `Red: ${roll} ${id}\n`).join('')}`;
}

test.beforeEach(({ page }) => page.goto('#/games'));

test('a mistake can be tried again with the answer hidden', async ({ page }) => {
  await chooseFiles(page, button(page, 'Import'), { 'game.txt': fullHouseAtOnce });
  await page.getByRole('link', { name: '小红 25' }).click();
  await button(page, 'Review').click();
  await expect(page.getByRole('listitem')).toContainText(/Blunder.*−11\.2/);
  await expect(page.getByRole('img', { name: '6 6 6', exact: true })).toHaveCount(0);

  await button(page, 'Try that move again').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Full house 25').click();
  await expect(dialog).toContainText('gives away 11.20 points');
  await expect(dialog.getByRole('table')).toHaveCount(0);
  for (const six of await button(dialog, 'Keep this 6').all()) await six.click();
  await button(dialog, 'Keep these and roll the rest').click();
  await expect(dialog).toContainText('That is the best move.');
  expect((await cellsOf(page, 'Options'))[0]).toEqual(['Keep', '265.11', 'best']);
});

test('a file reads the same however it was saved, and a bad one names its line', async ({ page }) => {
  await chooseFiles(page, button(page, 'Import'), {
    'unicode.txt': asUtf16(fullHouseAtOnce),
    'bad.txt': fullHouseAtOnce.replace('11666', '11666 keep 5 > 11566'),
    'marked.txt': `\uFEFF${fullHouseAtOnce}`,
  });
  await expect(page.getByText('Imported 1 game. 1 was here already.')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(/^bad\.txt:5: cannot keep 5/);
  expect(await downloadOf(page, button(page, 'Download the game'))).toMatchObject({
    name: '2026-01-02-yahtzee-小红.txt',
    text: fullHouseAtOnce,
  });
});

test('past games give a trend, export together, and come back after being deleted', async ({ page }) => {
  const files = { 'a.txt': cragGame('2026-03-01', '166'), 'b.txt': cragGame('2026-03-01', '123') };
  await chooseFiles(page, button(page, 'Import'), files);
  const [red] = (nativeJson(['review', 'a.txt', 'b.txt'], files) as { players: Trend[] }).players;
  await expect(page.getByRole('img', { name: 'Points lost to errors' })).toBeVisible();
  expect(await cellsOf(page, 'Means')).toEqual([
    ['Red', '2', red?.total.toFixed(1), expect.stringMatching(/\d/), `−${red?.errors.toFixed(1) ?? ''}`],
  ]);
  await expect(page.getByText('This browser may clear your games')).toBeVisible();

  const zip = await downloadOf(page, button(page, 'Export all'));
  expect(
    Object.values(unzipSync(zip.bytes))
      .map((bytes) => strFromU8(bytes))
      .sort(),
  ).toEqual(Object.values(files).sort());
  await button(page, 'Delete the game').first().click();
  await button(page.getByRole('dialog'), 'Delete the game').click();
  await expect(page.getByRole('listitem')).toHaveCount(1);
  await chooseFiles(page, button(page, 'Import'), { [zip.name]: zip.bytes });
  await expect(page.getByText('Imported 1 game. 1 was here already.')).toBeVisible();
});

test('the example game is one tap away, and a total can be placed among optimal games', async ({ page }) => {
  await button(page, 'Review an example game').click();
  await expect(page.getByRole('img', { name: 'Expected final score' })).toBeVisible();
  await page.goto('#/games');
  const files = { 'crag.txt': cragGame('2026-03-01', '166') };
  await chooseFiles(page, button(page, 'Import'), files);
  await page.getByRole('link', { name: 'Crag' }).click();
  await button(page, 'How good is this total?').click();
  const [red] = (nativeJson(['review', 'crag.txt', '--percentile'], files) as Review).players;
  await expect(page.getByText(`It beats ${red?.percentile?.toFixed(0) ?? ''}% of`)).toBeVisible();
});
