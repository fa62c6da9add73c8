// The main flows, once each, in the browsers that the other tests do not use.
import { mkdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { distFolder } from '../tools/paths';
import { hostFolder } from '../tools/static-host';
import { otherBrowsers, type Browser } from './support/other-browsers';

const control = (name: string) =>
  `//*[self::button or self::a][normalize-space()="${name}" or @aria-label="${name}"][not(@disabled or @aria-disabled="true")]`;

function visitor(browser: Browser, address: string) {
  const soon = (action: () => Promise<unknown>) => expect(action).toPass({ timeout: 60_000 });
  const press = (name: string) => soon(() => browser.click(control(name)));
  return {
    press,
    visit: (hash: string) => browser.open(address + hash),
    type: (text: string) => soon(() => browser.type('//textarea', text)),
    sees: (text: RegExp) => expect.poll(() => browser.evaluate('document.body.innerText')).toMatch(text),
    tapDice: async (dice: string) => {
      for (const face of dice) await press(`Enter a ${face}`);
    },
  };
}

// In a hook, which runs after a test that has hung too.
const toClose: { close: () => Promise<unknown> }[] = [];
test.afterEach(() => Promise.all(toClose.splice(0).map((open) => open.close())));

for (const [name, launch] of Object.entries(otherBrowsers)) {
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern
  test(`the main flows work in ${name}`, async ({}, info) => {
    const home = info.outputPath('home');
    mkdirSync(home, { recursive: true });
    const browser = await launch(home);
    const host = await hostFolder(distFolder);
    toClose.push(browser, host);
    const { visit, press, type, sees, tapDice } = visitor(browser, `http://127.0.0.1:${host.port}/`);
    await test.step('a turn is scored, kept through a reload, and reviewed', async () => {
      await visit('#/play');
      await sees(/Three of a kind/);
      await press('Start the game');
      await sees(/Round 1 of 13/);
      await tapDice('11666');
      await press('Score 25 in Full house');
      await sees(/Round 2 of 13/);
      await browser.reload();
      await sees(/Round 2 of 13/);
      await press('More');
      await press('Review');
      await sees(/No mistakes[^]*253\.9/);
    });
    await test.step('advice', async () => {
      await visit('#/advice');
      await sees(/Play for/);
      await tapDice('11666');
      await sees(/265\.11/);
    });
    await test.step('the best card', async () => {
      await visit('#/best');
      await sees(/Answers to check/);
      await type('66666\n'.repeat(13));
      await sees(/Total\s+170/);
    });
    await test.step('a house rule in a link', async () => {
      await visit('#/rules?rules=crag');
      await sees(/149\.85/);
    });
    await test.step('a Bo Bing table and its forecast', async () => {
      await visit('#/bobing');
      await sees(/Cost each/);
      await type('Red, Blue');
      await press('Start the table');
      await sees(/Ready to throw/);
      await tapDice('444411');
      await sees(/1 throw\b/);
      await visit('#/plan');
      await sees(/Throws for a table, on average\s+229/);
    });
  });
}
