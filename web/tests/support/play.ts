import type { Page } from '@playwright/test';
import { button, expect, tapDice } from './app';

interface Company {
  rules?: string;
  people?: string[];
  bots?: string[];
  screenDice?: boolean;
}

/** From the new-game screen. */
export async function startGame(
  page: Page,
  { rules, people = ['Red'], bots = [], screenDice }: Company = {},
) {
  if (rules) await page.getByLabel('Game', { exact: true }).selectOption(rules);
  for (const [seat, name] of [...people, ...bots].entries()) {
    if (seat > 0) await button(page, seat < people.length ? 'Add a player' : 'Add a bot').click();
    await page.getByLabel(`Name of player ${seat + 1}`, { exact: true }).fill(name);
  }
  await page.getByRole('radio', { name: screenDice ? 'On screen' : 'Real dice' }).check();
  await button(page, 'Start the game').click();
}

export const tray = (page: Page) => page.getByRole('region', { name: 'This turn' });

/** A filled box. */
export const entry = (page: Page, name: string, box: string, points: number) =>
  button(page, `${name}, ${box}: ${points}. Correct it`);

/** A turn of one throw of real dice. */
export async function scoreRoll(page: Page, dice: string, box: string, points: number | string) {
  await tapDice(page, dice);
  await button(page, `Score ${points} in ${box}`).click();
  await expect(page.getByRole('button', { name: /^Score / })).toHaveCount(0);
}

/** The lines of a record that are turns. */
export const turnsOf = (record: string) => record.split('\n\n')[1]?.trim().split('\n');
