// The scorecard under rules with an order, throws in hand, bonus steps or an instant win.
import type { Page } from '@playwright/test';
import { button, cellsOf, expect, tapDice, test } from './support/app';
import { importFiles, listedGames, noteEveryThrow, openRecord, scoreRoll, tray } from './support/play';

test.beforeEach(({ page }) => noteEveryThrow(page));

const rowIs = (page: Page, row: string[]) =>
  expect.poll(() => cellsOf(page, 'Scorecard')).toContainEqual(row);

async function throwAll(page: Page, dice: string, left: string) {
  await tapDice(page, dice);
  await expect(tray(page)).toContainText(left);
}

test('in a fixed order only the next box is offered, and each player’s is marked', async ({ page }) => {
  await openRecord(page, 'rules: yatzy-forced\nplayers: Red, Blue\n\nRed: ones 2\n');
  await expect(button(page, /^Enter points/)).toHaveAccessibleName('Enter points for Ones');
  await rowIs(page, ['Twos', 'next', '']);
  await throwAll(page, '66666', 'The boxes go in order: Ones is next.');
  await expect(button(page, /^Score /)).toHaveAccessibleName('Score 0 in Ones');
});

test('unused throws are saved, shown and spent', async ({ page }) => {
  await openRecord(page, 'rules: maxi-yatzy\nplayers: Red\n');
  await scoreRoll(page, '111234', 'Ones', 3);
  await rowIs(page, ['Throws in hand', '2']);
  await throwAll(page, '123446', '2 rerolls left, and 2 in hand');
  await throwAll(page, '123446', '1 reroll left, and 2 in hand');
  await throwAll(page, '123446', '0 rerolls left, and 2 in hand');
  await throwAll(page, '222446', '0 rerolls left, and 1 in hand');
  await button(page, 'Score 6 in Twos').click();
  await expect(page.getByText('Round 3 of')).toBeVisible();
  await rowIs(page, ['Throws in hand', '1']);
});

test('counted bonus throws allow one a turn, and a hint says whether to spend it', async ({ page }) => {
  const rules = 'rules: begin\nname = "Three more"\nextends = "crag"\nbonus_throws = 3\nrules: end';
  await openRecord(page, `${rules}\nplayers: Red\n\nRed: 124 keep 12 > 125\n`);
  await button(page, 'Hint').click();
  await expect(page.getByRole('dialog')).toContainText(/A bonus throw is (not )?worth spending now/);
  await page.keyboard.press('Escape');
  await tapDice(page, '6');
  await rowIs(page, ['Throws in hand', '2']);
  await expect(button(page, 'Enter a 3')).toBeDisabled();
  await expect(button(page, 'Bonus throw')).toHaveCount(0);
});

test('a bonus with steps shows the way to the next', async ({ page }) => {
  await openRecord(page, 'rules: kismet\nplayers: Red\n\nsixes 30\nfives 25\nfours 12\n');
  await rowIs(page, ['Bonus', '35 67/71']);
});

test('the rows are the engine’s, also where an upper box stands among the others', async ({ page }) => {
  const boxes = '[{ id = "a", points = "sum" }, { id = "b", face = 2 }, { id = "c", points = "sum" }]';
  const rules = `name = "Mixed"\ndice = 2\nbonus = { threshold = 4, points = 9 }\nbox = ${boxes}`;
  await openRecord(page, `rules: begin\n${rules}\nrules: end\nplayers: Red, Blue\n\nRed: b 4\nBlue: b 2\n`);
  await expect
    .poll(async () => (await cellsOf(page, 'Scorecard')).slice(-5))
    .toEqual([
      ['A', '', ''],
      ['B', '4', '2'],
      ['Bonus', '9', '−2 2/4'],
      ['C', '', ''],
      ['Total', '13', '2'],
    ]);
});

test('a new game is summed up in the engine’s words, jokers included', async ({ page }) => {
  await page.goto('#/play?rules=yahtzee');
  await expect(page.getByText(/Bonus: 35 points .* Extra: 100 points .* Joker: once/)).toBeVisible();
});

test('a served generala wins at once, whatever the totals', async ({ page }) => {
  await openRecord(page, 'rules: generala\nplayers: Red, Blue\n\nRed: sixes 24\n');
  await tapDice(page, '11111');
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText(
    /Blue wins.*Generala on a first throw/,
  );
  await page.goto('#/games');
  await expect(listedGames(page)).toContainText('Blue wins');
});

test('the form keeps a figure for each pattern, and the counted dice', async ({ page }) => {
  const toml =
    "extends = 'yatzy-forced'\ndice = 6\ncounted_dice = 5\n[[box]]\nid = 'small-straight'\nmatch = ['12345', '23456']\npoints = [35, 45]\n";
  await importFiles(page, { 'six.toml': toml });
  await page.goto('#/rules');
  await page.getByRole('button', { name: /^Small straight/ }).click();
  await page.getByLabel('Points for pattern 2').fill('50');
  await page.getByRole('dialog').locator('.primary').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect
    .poll(() => page.evaluate(() => Object.values<string>(localStorage).join()))
    .toMatch(/counted_dice = 5[^]*points = \[ ?35, 50 ?\]/);
});
