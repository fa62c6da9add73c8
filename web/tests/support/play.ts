import type { Page } from '@playwright/test';
import { button, chooseFiles, expect, tapDice } from './app';

interface Company {
  rules?: string;
  people?: string[];
  bots?: string[];
  screenDice?: boolean;
  /** The button that starts it. */
  start?: string;
}

/** From the new-game screen. */
export async function startGame(
  page: Page,
  { rules, people = ['Red'], bots = [], screenDice, start = 'Start the game' }: Company = {},
) {
  if (rules) await page.getByLabel('Game', { exact: true }).selectOption(rules);
  for (const [seat, name] of [...people, ...bots].entries()) {
    if (seat > 0) await button(page, seat < people.length ? 'Add a player' : 'Add a bot').click();
    await page.getByLabel(`Name of player ${seat + 1}`, { exact: true }).fill(name);
  }
  await page.getByRole('radio', { name: screenDice ? 'On screen' : 'Real dice' }).check();
  await button(page, start).click();
}

export const tray = (page: Page) => page.getByRole('region', { name: 'This turn' });

/** A filled box. */
export const entry = (page: Page, name: string, box: string, points: number) =>
  button(page, `${name}, ${box}: ${points}. Correct it`);

export const noteEveryThrow = (page: Page) =>
  page.context().addInitScript(() => location.host && localStorage.setItem('rollwise.every-throw', 'true'));

export async function fromMenu(page: Page, item: string) {
  await button(page, 'More').click();
  await button(page, item).click();
}

export async function scorePoints(page: Page, box: string, points: number | string) {
  await button(page, `Enter points for ${box}`).click();
  await button(page, String(points)).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** A turn of one hand of real dice. */
export async function scoreRoll(page: Page, dice: string, box: string, points: number | string) {
  await tapDice(page, dice);
  await button(page, `Score ${points} in ${box}`).click();
  await expect(page.getByRole('button', { name: /^Score / })).toHaveCount(0);
}

/** The lines of a record that are turns. */
export const turnsOf = (record: string) => record.split('\n\n')[1]?.trim().split('\n');

export async function importFiles(page: Page, files: Record<string, string | Buffer>) {
  // The report of an earlier import would be taken for this one's, so the screen is opened afresh.
  if (page.url().includes('#/games')) {
    await page.goto('#/');
    await expect(page.locator('.hero')).toBeVisible();
  }
  await page.goto('#/games');
  await chooseFiles(page, button(page, 'Import'), files);
  await expect(page.locator('.callout[role], dialog').first()).toBeVisible();
}

/** Imports files of which one is a score sheet, and accepts its preview. */
export async function importSheet(page: Page, files: Record<string, string | Buffer>) {
  await importFiles(page, files);
  await button(page, 'Import the sheet').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export const listedGames = (page: Page) => page.locator('.game-list a');

/** Imports a record that has no date, and so comes first in the list, and goes to its game. */
export async function openRecord(page: Page, record: string) {
  await importFiles(page, { 'game.txt': record });
  await listedGames(page).first().click();
  await expect(page.getByRole('table', { name: /^Scorecard$|’s card$/ }).first()).toBeVisible();
}

const cragBoxes = [
  ...'ones twos threes fours fives sixes'.split(' '),
  ...'low-straight high-straight odd-straight even-straight three-of-a-kind thirteen crag'.split(' '),
];

/** A finished game of Crag in which Red's every turn is the one throw, or without one a 0 entered as points. */
export function cragGame(date: string, roll?: string) {
  const turns = cragBoxes.map((box) => (roll ? `Red: ${roll} ${box}\n` : `Red: ${box} 0\n`));
  return `rules: crag\nplayers: Red\ndate: ${date}\n\n${turns.join('')}`;
}
