// What paper does well: the whole card in view, few taps, and any slip mended.
import type { Page } from '@playwright/test';
import { button, cellsOf, expect, recordOf, tapDice, test } from './support/app';
import {
  entry,
  fromMenu,
  openRecord,
  scorePoints,
  scoreRoll,
  startGame,
  tray,
  turnsOf,
} from './support/play';

const totalsAre = (page: Page, totals: number[]) =>
  expect
    .poll(async () => (await cellsOf(page, 'Scorecard')).at(-1))
    .toEqual(['Total', ...totals.map(String)]);

const dialog = (page: Page) => page.getByRole('dialog');

for (const [width, height] of [
  [390, 720],
  [375, 553],
  [667, 375],
] as const) {
  test(`at ${width} by ${height} a card for four shows whole, and no name is broken`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.goto('#/play');
    await startGame(page, { people: ['Grandmother Wilhelmina', 'Bartholomew', 'Mia', '欧阳爷爷和奶奶'] });
    await expect(page.getByRole('rowheader')).toHaveCount(13 + 2);
    for (const part of await page.locator('.scorecard, .turn-tray').all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      const hidden = await part.evaluate((one) => [
        one.scrollHeight - one.clientHeight,
        one.scrollWidth - one.clientWidth,
      ]);
      expect(Math.max(...hidden)).toBeLessThanOrEqual(1);
    }
    const name = page.getByRole('columnheader', { name: 'Bartholomew' }).first().locator('span');
    expect(
      await name.evaluate((one) => one.scrollHeight / parseFloat(getComputedStyle(one).lineHeight)),
    ).toBeLessThan(1.5);
    expect((await button(page, 'Enter a 1').boundingBox())?.width).toBeGreaterThanOrEqual(44);
  });
}

test('a turn is two taps by points and six by dice, and the bonus shows who is ahead', async ({ page }) => {
  await openRecord(page, 'rules: yahtzee\nplayers: Red, Blue\n');
  await button(page, 'Enter points for Sixes').click();
  await button(page, '24').click();
  await expect(tray(page)).toContainText('Red scored 24 in Sixes');
  await tapDice(page, '44123');
  await button(page, 'Score 8 in Fours').click();
  await expect.poll(() => cellsOf(page, 'Scorecard')).toContainEqual(['Bonus', '+6 24/63', '−4 8/63']);
  expect(turnsOf(await recordOf(page))).toEqual(['Red: sixes 24', 'Blue: ... > 12344 fours']);
});

test('an evening of Yahtzee with every slip ends on the totals of a separate count', async ({ page }) => {
  await page.goto('#/play');
  await startGame(page, { people: ['Red', 'Blue', 'Gren'] });
  await scorePoints(page, 'Yahtzee', 50);
  // Blue's turn is missed, so the next two entries go to the wrong players.
  await scorePoints(page, 'Fours', 12);
  await scorePoints(page, 'Fives', 20);
  await entry(page, 'Blue', 'Fours', 12).click();
  await dialog(page).getByLabel('Player', { exact: true }).selectOption('Gren');
  await dialog(page).getByLabel('move them along').check();
  await button(page, 'Save').click();
  await totalsAre(page, [50 + 20, 0, 12]);
  await button(page, 'Close').click();
  await scorePoints(page, 'Twos', 6);
  await button(page, 'Blue, Chance: open. Fill it').click();
  await button(page, '22').click();
  await totalsAre(page, [70, 6 + 22, 12]);

  await fromMenu(page, 'Players');
  await page.getByLabel('Name of player 3').fill('Green');
  await page.getByLabel('A new player').fill('Gold');
  await button(page, 'Joins').click();
  await button(page, 'Move Gold up').click();
  await expect(page.getByText('The order is now Red, Blue, Gold, Green')).toBeVisible();
  await button(page, 'Blue Leaves').click();
  await expect(button(page, 'Blue Comes back')).toBeVisible();
  await button(page, 'Done').click();
  await totalsAre(page, [70, 28, 0, 12]);

  await button(page, 'Red, Sixes: open. Fill it').click();
  await button(page, '30+100').click();
  await entry(page, 'Green', 'Fours', 12).click();
  await dialog(page).getByLabel('Box').selectOption('threes');
  await button(page, 'Save').click();
  await expect(entry(page, 'Green', 'Threes', 12)).toBeVisible();
  await entry(page, 'Red', 'Fives', 20).click();
  await button(page, 'Clear this box').click();
  await expect(page.getByText('Fives goes from 20 to empty')).toBeVisible();
  await fromMenu(page, 'End the game early');
  await expect(page.getByRole('region', { name: 'Game over' })).toContainText('Red led with 180');
  await totalsAre(page, [50 + 30 + 100, 28, 0, 12]);
  await button(page, /^Undo/).click();
  await expect(tray(page)).toBeVisible();
});

test('Generala asks for the throw only where it counts, and final dice win nothing unasked', async ({
  page,
}) => {
  await openRecord(page, 'rules: generala\nplayers: Red, Blue\n');
  await scoreRoll(page, '66612', 'Sixes', 18);
  await tapDice(page, '66666');
  await button(page, /^Score \d+ in Generala/).click();
  await expect(button(page, 'Throw 1 wins the game')).toBeVisible();
  await button(page, /^Throw 2, 3/).click();
  await totalsAre(page, [18, 50]);
  await tapDice(page, '33322');
  await button(page, 'Score 30/35 in Full house').click();
  await button(page, 'Throw 1 35').click();
  await totalsAre(page, [18 + 35, 50]);
  await scorePoints(page, 'Full house', 35);
  expect(turnsOf(await recordOf(page))?.slice(2)).toEqual([
    'Red: ... > 22333 full-house throw 1',
    'Blue: full-house 35 throw 1',
  ]);
});

test('Maxi Yatzy saves only the throws that were left', async ({ page }) => {
  await openRecord(page, 'rules: maxi-yatzy\nplayers: Red\n');
  await button(page, 'Enter points for Ones').click();
  await button(page, '3').click();
  await button(page, 'Throw 2').click();
  await expect.poll(() => cellsOf(page, 'Scorecard')).toContainEqual(['Throws in hand', '1']);
  await tapDice(page, '222456');
  await button(page, 'Score 6 in Twos').click();
  await button(page, 'Throw 4').click();
  await expect.poll(() => cellsOf(page, 'Scorecard')).toContainEqual(['Throws in hand', '0']);
});

test('typed dice outlast a correction, an undo, and a reload with the form open', async ({ page }) => {
  await openRecord(page, 'rules: yahtzee\nplayers: Red, Blue\n');
  const typed = page.getByRole('img', { name: '3 of 5 dice: 6 5 4' });
  await scoreRoll(page, '22233', 'Twos', 6);
  await tapDice(page, '654');
  await button(page, /^Undo/).click();
  await button(page, 'Score 25 in Full house').click();
  await expect(typed).toBeVisible();
  await entry(page, 'Red', 'Full house', 25).click();
  await button(dialog(page), 'Enter throw 1 again').click();
  await tapDice(dialog(page), '11');
  await page.reload();
  await tapDice(dialog(page), '123');
  await button(page, 'Save').click();
  await expect(entry(page, 'Red', 'Full house', 0)).toBeVisible();
  await expect(typed).toBeVisible();
});

test('a hint on final dice asks which throw they are', async ({ page }) => {
  await openRecord(page, 'rules: crag\nplayers: Red\n');
  await tapDice(page, '125');
  await button(page, 'Hint').click();
  await page.getByRole('radio', { name: '1' }).check();
  await expect(page.locator('.instruction')).toContainText('Keep');
  await page.getByRole('radio', { name: '2' }).check();
  await button(page.locator('.instruction'), / for \d+/).click();
  await expect(page.getByText('Round 2 of 13')).toBeVisible();
});

test('a bot’s move is marked and told, and cannot be edited', async ({ page }) => {
  await page.goto('#/play');
  await startGame(page, { rules: 'crag', bots: ['Blue'] });
  await scorePoints(page, 'Crag', 50);
  await expect(tray(page)).toContainText(/^Red to play.\s*Blue scored \d+ in/);
  await expect(page.locator('span.latest')).toHaveCount(1);
  await expect(button(page, /^Blue, /)).toHaveCount(0);
});

test('a whole game is played by keyboard, and the focus follows the turn', async ({ page }) => {
  const rules =
    'rules: begin\nname = "Two"\ndice = 1\nbox = [{ id = "ones", face = 1 }, { id = "any", points = "sum" }]';
  await openRecord(page, `${rules}\nrules: end\nplayers: Red, Blue\n`);
  await button(page, 'Enter points for Ones').focus();
  for (const [die, box, gain, next] of [
    ['1', 'Ones', 1, 'Blue to play.Red scored 1 in Ones'],
    ['4', 'Any', 4, 'Red to play.Blue scored 4 in Any'],
    ['6', 'Any', 6, 'Blue to play.'],
    ['2', 'Ones', 0, 'Red wins'],
  ] as const) {
    await expect(page.locator('td.current .blank').first()).toBeFocused();
    await page.keyboard.type(die);
    await expect(button(page, `Score ${gain} in ${box}`)).toBeVisible();
    if (die === '4') await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(page.locator('.tray [role=status]')).toContainText(new RegExp(next.replace('.', '\\.\\s*')));
  }
});

test('Play leads back to the running game, and offers a family only its own choices', async ({ page }) => {
  const tabs = page.getByRole('navigation', { name: 'Screens' });
  await page.goto('#/play');
  await expect(page.getByRole('option', { name: 'Crag' })).toBeAttached();
  await expect(page.getByRole('option', { name: /UVa|HSPC/ })).toHaveCount(0);
  await expect(tabs.getByRole('link')).toHaveText([
    'Play',
    'Bo Bing',
    'Advice',
    'Practice',
    'Games',
    'Rules',
  ]);
  await startGame(page);
  await button(page, 'Enter points for Chance').click();
  await expect(dialog(page).getByRole('group').getByRole('button').first()).toHaveText('5');
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Go to the first screen' }).click();
  await expect(page.getByRole('link', { name: /^Best card/ })).toBeVisible();
  await tabs.getByRole('link', { name: 'Play' }).click();
  await expect(tray(page)).toBeVisible();
});

test('a blank card is printed in the app’s language, for the games that are chosen', async ({ page }) => {
  await page.goto('#/blank-card?rules=kniffel');
  await page.getByRole('radio', { name: 'Games' }).check();
  await page.getByLabel('How many').selectOption('3');
  const sheet = page.frameLocator('iframe');
  await expect(sheet.locator('th.blank')).toHaveText(['1', '2', '3']);
  await expect(sheet.locator('body')).not.toContainText(/\p{Script=Han}/u);
});

test('a box that is cleared and filled again keeps its place, and so its extra', async ({ page }) => {
  const turns = ['Red: yahtzee 50', 'Blue: ones 2', 'Red: sixes 30 extra 100', 'Blue: twos 4'];
  await openRecord(page, `rules: yahtzee\nplayers: Red, Blue\n\n${turns.join('\n')}\n`);
  await entry(page, 'Red', 'Yahtzee', 50).click();
  await button(page, 'Clear this box').click();
  await button(page, '30').click();
  await button(page, 'Save').click();
  await scorePoints(page, 'Yahtzee', 50);
  expect(turnsOf(await recordOf(page))).toEqual(turns);
});

test('two players swap their entries in one box, and a name typed before Done joins', async ({ page }) => {
  await openRecord(page, 'rules: yahtzee\nplayers: Red, Blue\n\nRed: fours 16\nBlue: fours 8\n');
  await entry(page, 'Blue', 'Fours', 8).click();
  await dialog(page).getByLabel('Player', { exact: true }).selectOption({ label: 'Red (swap)' });
  await button(page, 'Save').click();
  await totalsAre(page, [8, 16]);
  await expect(tray(page)).toContainText('Red to play');
  await fromMenu(page, 'Players');
  await page.getByLabel('A new player').fill('Green');
  await button(page, 'Done').click();
  await totalsAre(page, [8, 16, 0]);
});

test('a win at once is marked on the card, and can be taken off it', async ({ page }) => {
  await openRecord(page, 'rules: generala\nplayers: Red, Blue\n\nRed: ones 2\nBlue: 66666\n');
  await button(page, 'Blue won with this box. Correct it').click();
  await button(page, 'Clear this box').click();
  await expect(tray(page)).toContainText('Blue to play');
});
