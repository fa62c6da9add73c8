import type { Review } from '../src/engine/protocol';
import { button, cellsOf, expect, recordOf, tapDice, test } from './support/app';
import { example, nativeJson } from './support/native';
import { entry, noteEveryThrow, openRecord, scoreRoll, startGame, tray, turnsOf } from './support/play';

test.beforeEach(async ({ page }) => {
  await noteEveryThrow(page);
  await page.goto('#/play');
});

test('a whole game against a bot, and its review', async ({ page }) => {
  await startGame(page, { bots: ['Blue'], screenDice: true });
  for (let round = 1; round <= 13; round++) {
    await expect(page.getByText(`Round ${round} of 13`)).toBeVisible();
    await button(page, 'Roll').click();
    await tray(page).getByRole('button', { name: 'Keep this' }).last().click();
    await button(page, 'Roll 4 dice').click();
    await expect(tray(page)).toContainText('1 reroll left');
    await page
      .getByRole('button', { name: /^Score / })
      .first()
      .click();
  }
  await expect(page.getByRole('region', { name: 'Game over' })).toBeVisible();
  const { players } = nativeJson(['review', 'game.txt'], { 'game.txt': await recordOf(page) }) as Review;
  const [red, blue] = players;
  expect((await cellsOf(page, 'Scorecard')).at(-1)).toEqual([
    'Total',
    String(red?.total),
    String(blue?.total),
  ]);
  expect(blue?.errors).toBe(0);

  await page.getByRole('link', { name: 'Review the game' }).click();
  await expect(page.getByRole('img', { name: 'Expected final score' })).toBeVisible();
  const shown = (await page.getByRole('definition').allTextContents()).map((text) =>
    Number(text.replace('−', '-')),
  );
  expect(shown).toEqual(
    [254.5877, red?.luck, -(red?.errors ?? 0), red?.total].map((n) => expect.closeTo(n ?? NaN, 0.9)),
  );
  expect((await cellsOf(page, 'in hindsight')).at(-1)?.at(-1)).toBe(String(red?.hindsight?.total));
});

test('real dice take one tap a die, and kept dice are not entered again', async ({ page }) => {
  await startGame(page);
  await tapDice(page, '6331');
  await button(page, 'Erase the last die').click();
  await tapDice(page, '14');
  for (const three of await button(page, 'Keep this 3')
    .first()
    .waitFor()
    .then(() => button(page, 'Keep this 3').all()))
    await three.click();
  await tapDice(page, '563');
  await expect(tray(page)).toContainText('1 reroll left');
  await button(page, 'Keep this 3').last().click();
  await page.keyboard.type('55');
  await expect(tray(page)).toContainText('0 rerolls left');
  await button(page, 'Score 25 in Full house').click();
  await expect(entry(page, 'Red', 'Full house', 25)).toBeVisible();
  expect(turnsOf(await recordOf(page))).toEqual(['Red: 13346 keep 33 > 33356 keep 333 > 33355 full-house']);
});

test('jokers, extras and the bonus are handled for the player', async ({ page }) => {
  await startGame(page);
  await scoreRoll(page, '66666', 'Yahtzee', 50);
  await tapDice(page, '66666');
  await expect(page.getByRole('button', { name: /^Score / })).toHaveText(['30+100']);
  await expect(tray(page)).toContainText('Joker: Yahtzee is filled, so this must go in Sixes.');
  await expect(page.getByRole('img', { name: 'Closed to this roll' })).toHaveCount(11);
  await button(page, 'Score 30+100 in Sixes').click();
  await expect(entry(page, 'Red', 'Sixes', 30)).toBeVisible();
  await scoreRoll(page, '66666', 'Large straight', '40+100');
  await scoreRoll(page, '55551', 'Fives', 20);
  await scoreRoll(page, '44441', 'Fours', 16);
  expect(await cellsOf(page, 'Scorecard')).toEqual(
    expect.arrayContaining([
      ['Bonus', '35'],
      ['Extras', '200'],
      ['Total', '391'],
    ]),
  );
});

test('a hint gives the cost of each alternative, and a tap takes one', async ({ page }) => {
  await startGame(page);
  await tapDice(page, '11666');
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: /Show all \d+ options/ }).click();
  const options = await cellsOf(page, 'Options');
  expect(options[0]).toEqual(['Keep', '265.11', 'best']);
  expect(options).toContainEqual(['Full house for 25', '253.91', '−11.20']);
  await button(page, 'Keep 6 6 6').first().click();
  await scoreRoll(page, '66', 'Yahtzee', 50);
});

test('a slip in the last die is erased like any other, on a reroll and after a reload too', async ({
  page,
}) => {
  await startGame(page);
  const erase = button(page, 'Erase the last die');
  await tapDice(page, '65431');
  await expect(tray(page)).toContainText('2 rerolls left');
  await erase.click();
  await expect(page.getByRole('img', { name: '4 of 5 dice: 6 5 4 3' })).toBeVisible();
  await tapDice(page, '3');
  await button(page, 'Keep this 6').click();
  await tapDice(page, '66');
  await page.reload();
  await tapDice(page, '51');
  await expect(tray(page)).toContainText('1 reroll left');
  await erase.click();
  await expect(page.getByRole('img', { name: '4 of 5 dice: 6 6 6 5' })).toBeVisible();
  await scoreRoll(page, '5', 'Full house', 25);
  expect(turnsOf(await recordOf(page))).toEqual(['Red: 33456 keep 6 > 55666 full-house']);
});

test('a bonus throw takes a button, and no die is accepted without it', async ({ page }) => {
  await openRecord(page, 'rules: crag\nplayers: Red\n\nRed: 124 keep 12 > 125\n');
  await expect(button(page, 'Enter a 3')).toBeDisabled();
  await button(page, 'Bonus throw').click();
  await scoreRoll(page, '3', 'Low straight', 20);
  expect(turnsOf(await recordOf(page))).toEqual(['Red: 124 keep 12 > 125 keep 12 >+ 123 low-straight']);
});

test('the extra is offered after 50 in Yahtzee, and not after 0', async ({ page }) => {
  await openRecord(page, 'rules: yahtzee\nplayers: Red, Blue\n\nRed: yahtzee 0\nBlue: yahtzee 50\n');
  await button(page, 'Enter points for Sixes').click();
  await button(page, '30').click();
  await expect(entry(page, 'Red', 'Sixes', 30)).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Enter points for Sixes').click();
  await expect(button(page, '24')).toBeVisible();
  await expect(button(page, '30')).toHaveCount(0);
  await button(page, '30+100').click();
  await expect.poll(async () => (await cellsOf(page, 'Scorecard')).at(-1)).toEqual(['Total', '30', '180']);
  await expect(tray(page)).toContainText('Blue scored 30+100 in Sixes');
});

test('a finished game opens on its winner and its scorecard', async ({ page }) => {
  await openRecord(page, example('game.txt'));
  await expect(page.getByRole('heading', { name: 'Red wins' })).toBeInViewport();
  await expect(page.getByRole('columnheader', { name: 'Blue' })).toBeInViewport();
});

test('a bot’s long work shows its progress in view, and can be cancelled', async ({ page }) => {
  await openRecord(
    page,
    'rules: begin\nextends = "maxi-yatzy-fi"\nrolls = 4\nrules: end\nplayers: Red, Blue\nbots: Blue\n\nRed: chance 20\n',
  );
  await expect(page.getByRole('progressbar')).toBeInViewport();
  await button(tray(page), 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeInViewport();
  await button(page, /^Undo/).click();
  await expect(button(page, 'Enter points for Chance')).toBeVisible();
});

test('twelve may play, and two with one name may not', async ({ page }) => {
  const people = Array.from({ length: 12 }, (_, seat) => `Seat ${Math.min(seat, 10)}`);
  await startGame(page, { rules: 'crag', people });
  await expect(button(page, 'Add a player')).toBeDisabled();
  await expect(page.getByRole('alert')).toContainText('Seat 10');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await page.getByLabel('Name of player 12').fill('<img src=x>, "the: last"');
  await button(page, 'Start the game').click();
  await expect(page.getByRole('columnheader')).toHaveText([
    'BoxWin chance',
    ...people.slice(0, 11),
    '<img src=x>, "the: last"',
  ]);
});
