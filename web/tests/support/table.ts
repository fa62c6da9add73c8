import type { Page } from '@playwright/test';
import { button, expect, tapDice } from './app';

export async function startTable(page: Page, players: string, entry = 'Every throw') {
  await page.getByLabel('Players in order of throwing').fill(players);
  await page.getByRole('radio', { name: entry }).check();
  await button(page, 'Start the table').click();
  await expect(page.getByText('Ready to throw')).toBeVisible();
}

export const bowl = (page: Page) => page.getByRole('region', { name: /^(Throw|Game over)$/ });
export const champion = (page: Page) => page.getByRole('region', { name: 'Champion' });
export const rowsOf = (page: Page, name: string) => page.getByRole('list', { name }).getByRole('listitem');
export const tab = (page: Page, name: string) =>
  page.getByRole('main').getByRole('link', { name, exact: true }).last();

export async function throwIn(page: Page, dice: string, outcome: string | RegExp) {
  await tapDice(page, dice);
  await expect(bowl(page)).toContainText(outcome);
}
