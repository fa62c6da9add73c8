import type { Odds, Worth } from '../src/engine/solve';
import { button, cellsOf, expect, recordOf, sharedLink, tapDice, test } from './support/app';
import { nativeJson } from './support/native';

const file = `name = "Crag <i>with</i> pairs"
extends = "crag"
remove = ["thirteen"]

[[box]]
id = "pair"
match = "AA"
points = "matched"
`;
const files = { 'house.toml': file };

test('a house rule is checked, compared, shared and played', async ({ page, browser }) => {
  await page.goto('#/rules');
  const editor = page.getByLabel('Rule file');
  await editor.fill(file.replace('"matched"', '"matches"'));
  await expect(page.getByRole('alert')).toContainText(/^house-rules\.toml:8: .*matches/);
  await expect(page.locator('.editor mark')).toHaveText('8');
  await expect(button(page, 'Play by these rules')).toBeDisabled();

  await editor.fill(file);
  const { expected } = nativeJson(['solve', '--rules', 'house.toml'], files) as Worth;
  await expect(page.getByRole('definition')).toHaveText([expected.toFixed(2), '149.85', /\d/]);
  const { outcomes } = nativeJson(['odds', '--rules', 'house.toml', '--throws', '2'], files) as Odds;
  const pairChance = `${(100 * (outcomes.at(-1)?.chance ?? 0)).toFixed(2)}%`;
  await expect.poll(() => cellsOf(page, 'The chance of scoring')).toContainEqual(['Pair', pairChance, '–']);
  expect(await cellsOf(page, 'The chance of scoring')).toContainEqual([
    'Thirteen',
    '–',
    expect.stringMatching(/%/),
  ]);

  await page.reload();
  await expect(editor).toHaveValue(file);

  const friend = await browser.newPage({ locale: 'en' });
  await friend.goto(await sharedLink(page, 'Share'));
  await expect(friend.getByLabel('Rule file')).toHaveValue(file);
  await button(friend, 'Play by these rules').click();
  await button(friend, 'Start the game').click();
  await expect(friend.getByRole('heading', { level: 1 })).toHaveText('Crag <i>with</i> pairs');
  await tapDice(friend, '552');
  await button(friend, 'Score 10 in Pair').click();
  await expect(friend.getByText('Round 2 of 13')).toBeVisible();
  const review = nativeJson(['review', 'game.txt'], { 'game.txt': await recordOf(friend) });
  expect(review).toMatchObject({ players: [{ total: 10, par: expected }] });
  await friend.close();
});

test('a link that was cut short is reported', async ({ page }) => {
  await page.goto('#/rules');
  await page.goto((await sharedLink(page, 'Share')).slice(0, -30));
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
  await page.getByRole('link', { name: 'Go to the first screen' }).click();
  await expect(page.getByRole('link', { name: 'Play a game' })).toBeVisible();
});
