import type { Review } from '../src/engine/card';
import { button, cellsOf, expect, recordOf, tapDice, test } from './support/app';
import { nativeJson } from './support/native';
import { entry, scoreRoll, startGame, tray, turnsOf } from './support/play';

test.beforeEach(({ page }) => page.goto('#/play'));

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
    [254.5877, red?.luck, -(red?.errors ?? 0), red?.total].map((n = 0) => expect.closeTo(n, 0.9)),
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

test('a hint gives the cost of each alternative', async ({ page }) => {
  await startGame(page);
  await tapDice(page, '11666');
  await button(page, 'Hint').click();
  await page.getByRole('button', { name: /Show all \d+ options/ }).click();
  const options = await cellsOf(page, 'Options');
  expect(options[0]).toEqual(['Keep', '265.11', 'best']);
  expect(options).toContainEqual(['Full house for 25', '253.91', '−11.20']);
});

test('points alone, undo, and corrections of earlier entries', async ({ page }) => {
  await startGame(page, { people: ['Red', 'Blue'] });
  await button(page, 'Enter points for Fours').click();
  await button(page, '12').click();
  await expect(tray(page)).toContainText('Blue');
  await scoreRoll(page, '22233', 'Twos', 6);
  await scoreRoll(page, '12345', 'Ones', 1);
  await button(page, 'Undo').click();
  await button(page, 'Score 40 in Large straight').click();
  await expect(entry(page, 'Red', 'Large straight', 40)).toBeVisible();

  await entry(page, 'Red', 'Fours', 12).click();
  await page.getByRole('dialog').getByLabel('Box').selectOption('fives');
  await button(page, '15').click();
  await entry(page, 'Blue', 'Twos', 6).click();
  const line = page.getByLabel('mend the turn');
  await line.fill('22233 keep 4 > 22233 full');
  await line.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('cannot keep 4');
  await line.fill('22233 full');
  await line.press('Enter');
  await expect(entry(page, 'Blue', 'Full house', 25)).toBeVisible();
  expect(turnsOf(await recordOf(page))).toEqual([
    'Red: fives 15',
    'Blue: 22233 full-house',
    'Red: 12345 large-straight',
  ]);
});

test('twelve may play, and two with one name may not', async ({ page }) => {
  const people = Array.from({ length: 12 }, (_, seat) => `Seat ${Math.min(seat, 10)}`);
  await startGame(page, { rules: 'crag', people });
  await expect(button(page, 'Add a player')).toBeDisabled();
  await expect(page.getByRole('alert')).toContainText('Seat 10');
  await page.getByLabel('Name of player 12').fill('<img src=x>, "the: last"');
  await button(page, 'Start the game').click();
  await expect(page.getByRole('columnheader')).toHaveText([
    'Box',
    ...people.slice(0, 11),
    '<img src=x>, "the: last"',
  ]);
});

test('a turn can be played by keyboard alone', async ({ page }) => {
  await startGame(page);
  await expect(tray(page)).toBeVisible();
  await page.keyboard.type('23456');
  const straight = button(page, 'Score 40 in Large straight');
  await straight.waitFor();
  while (!(await straight.evaluate((cell) => cell === document.activeElement)))
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(entry(page, 'Red', 'Large straight', 40)).toBeFocused();
});
