import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './app';

/** The screen must fit its width, and axe must find nothing serious. */
export async function checkLook(page: Page, scene: string) {
  // The rule sheet's frame runs no script, axe's included.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().exclude('iframe').analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ''}`);
  expect.soft(serious, scene).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), scene)
    .toBe(page.viewportSize()?.width);
}
