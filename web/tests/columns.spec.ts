// Cards of several columns, and the games that are played by learned estimates.
import type { Page } from '@playwright/test';
import { button, expect, recordOf, tapDice, test } from './support/app';
import { nativeAnswer } from './support/native';
import { entry, openRecord, scorePoints, startGame, tray } from './support/play';

const cardOf = (page: Page, name: string) => page.getByRole('table', { name: `${name}’s card` });

test('a whole game of Jamb against the strongest bot, and its review', async ({ page }) => {
  test.slow();
  // A bot pauses at each step for people to follow it, which would add three minutes.
  await page.addInitScript('{ const wait = setTimeout; setTimeout = (act, time) => wait(act, time / 100); }');
  await page.goto('#/play?rules=jamb');
  await button(page, 'Add a bot').click();
  await page.getByRole('combobox', { name: /level/i }).selectOption('champion');
  await startGame(page, { screenDice: true });
  await expect(cardOf(page, 'Red').getByRole('row').last()).toBeInViewport();
  for (let round = 1; round <= 52; round++) {
    await page.getByText(`Round ${round} of`).waitFor();
    await button(page, 'Roll').dispatchEvent('click');
    const offer = cardOf(page, 'Red').locator('.offer').first();
    const asks = (await offer.getAttribute('aria-label'))?.startsWith('Announce');
    await offer.dispatchEvent('click');
    if (asks) await button(page, /^Score \d+ now$/).dispatchEvent('click');
  }
  await expect(page.getByRole('heading', { name: / wins$/ })).toBeVisible();
  const { players } = nativeAnswer('review', { record: await recordOf(page), reasons: false });
  expect(players[1]?.total).toBeGreaterThan(1300);
  await page.keyboard.press('Escape');
  await page.locator('.ending a').click();
  await expect(page.getByText('The points are estimates')).toBeVisible();
  await expect(page.getByText(/Red played like/)).toBeVisible();
});

test('an announcement binds the turn, and outlasts a reload', async ({ page }) => {
  await openRecord(page, 'rules: yamb\nplayers: Red, Blue\n\nRed: 55561\n');
  await button(page, 'Announce Fives (Announced), or score 15 there').click();
  await button(page, 'Announce Fives').click();
  await expect(page.getByText('The turn must end in Fives (Announced).')).toBeVisible();
  await page.reload();
  await button(page, 'Fives (Free) is closed. Why?').click();
  await expect(page.locator('.toast')).toContainText('was announced, so the turn must end there');
  await button(page, 'Score 15 in Fives (Announced)').click();
  await expect(cardOf(page, 'Blue')).toBeInViewport({ ratio: 0.9 });
  await button(page, 'Red 15').click();
  await expect(entry(page, 'Red', 'Fives (Announced)', 15)).toBeInViewport();
});

test('a column’s order is kept, and the spread is paid', async ({ page }) => {
  await openRecord(page, 'rules: yamb\nplayers: Red\n\nRed: free.max 27\nRed: free.min 8\n');
  await button(page, 'Twos (Down) is closed. Why?').click();
  await expect(page.locator('.toast')).toContainText('filled in order');
  await scorePoints(page, 'Ones (Free)', 3);
  await expect(cardOf(page, 'Red').getByRole('row', { name: /^Spread/ })).toContainText('57');
});

test('a game’s weights are fetched only once it is chosen, and then work offline', async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  context.on('request', (request) => request.url().endsWith('.weights') && fetched.push(request.url()));
  await page.goto('#/play');
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  expect(fetched).toEqual([]);
  await startGame(page, { rules: 'triple-yahtzee' });
  await expect.poll(() => fetched.length).toBeGreaterThan(0);
  await tapDice(tray(page), '11666');
  await button(page, 'Hint').click();
  await page.getByRole('radio', { name: '1' }).check();
  await expect(page.getByRole('columnheader', { name: 'Estimate' })).toBeVisible();

  await context.setOffline(true);
  await page.goto('about:blank');
  await page.goto('#/advice?rules=triple-yahtzee&roll=11666');
  await expect(page.getByRole('columnheader', { name: 'Estimate' })).toBeVisible();
  expect(new Set(fetched).size).toBe(1);
});

test('the rules form gives a game more columns', async ({ page }) => {
  await page.goto('#/rules?rules=crag');
  await button(page, 'Add a column').click();
  await expect(page.getByLabel('Name of the column')).toHaveCount(2);
  await page.getByLabel('Counts so many times').last().fill('3');
  await page.locator('.rules-worth + fieldset input').last().check();
  await expect(page.locator('textarea')).toHaveValue(/\[\[column\]\][^]*times = 3/);
});
