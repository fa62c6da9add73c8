import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BestCard } from '../src/engine/best';
import { projectFolder } from '../tools/paths';
import { asUtf16, button, cellsOf, chooseFiles, expect, test } from './support/app';
import { native } from './support/native';

const sample = readFileSync(join(projectFolder, 'examples/sample.txt'), 'utf8');

test.beforeEach(({ page }) => page.goto('#/best'));

test('a file saved as UTF-16 shows which round goes to which box', async ({ page }) => {
  await chooseFiles(page, button(page, 'Open a file').first(), { 'rolls.txt': asUtf16(sample) });
  await expect(page.getByRole('table')).toHaveCount(2);
  const lines = native(['best', '--json', 'rolls.txt'], { 'rolls.txt': sample }).trim().split('\n');
  for (const [index, line] of lines.entries()) {
    const { boxes, bonus, total } = JSON.parse(line) as BestCard;
    expect((await cellsOf(page, `Game ${index + 1}`)).map((row) => row.slice(2).join(' '))).toEqual([
      ...boxes.map(({ round, points }) => `${round} ${points}`),
      ` ${bonus}`,
      ` ${total}`,
    ]);
  }
});

test('a dropped file with a bad roll is refused at its line, and the text is kept', async ({ page }) => {
  const text = '1 2 3 4 5\n1 2 3 4 7\n';
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'mine.txt'));
    return transfer;
  }, text);
  await page.getByLabel('Rolls:').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText(/^mine\.txt:2: .*7/);
  await expect(page.getByLabel('Rolls:')).toHaveValue(text);
});

test('answers are checked, and the wrong one is found among many', async ({ page }) => {
  const rolls = native(['generate', '--games', '25', '--seed', '3']);
  const totals = native(['best', '--totals', 'rolls.txt'], { 'rolls.txt': rolls })
    .trim()
    .split('\n')
    .map(Number);
  await page.getByLabel('Rolls:').fill(rolls);
  await page
    .getByLabel('Answers to check')
    .fill(totals.map((total, game) => total - Number(game === 21)).join('\n'));
  await expect(page.getByText('24 of 25 answers right.')).toBeVisible();
  await button(page, 'Next').click();
  await expect(page.getByRole('heading', { level: 2 }).first()).toHaveText('Game 11');
  await page.getByLabel('Show only wrong answers').check();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Game 22']);
  await expect(page.getByText('Not the best')).toBeVisible();
});

test('a long file is solved without being shown, and a fault in it is quoted', async ({ page }) => {
  const rolls = native(['generate', '--games', '5000', '--seed', '4']);
  await chooseFiles(page, button(page, 'Open a file').first(), { 'long.txt': rolls });
  await expect(page.getByText('65,000 lines: too many to show here.')).toBeVisible();
  await expect(page.getByText('1–10 of 5,000')).toBeVisible();
  await chooseFiles(page, button(page, 'Open a file').first(), { 'long.txt': `${rolls}1 2 3 4 9\n` });
  await expect(page.getByRole('alert')).toContainText('long.txt:65001:');
  await expect(page.getByText('65001: 1 2 3 4 9')).toBeVisible();
});
