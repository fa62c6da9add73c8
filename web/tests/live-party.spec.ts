import type { Page } from '@playwright/test';
import { button, downloadOf, expect, tapDice } from './support/app';
import { test } from './support/live';
import { checkLook } from './support/looks';
import { bowl, startTable, throwIn } from './support/table';

const tile = (page: Page, table: number) => page.getByRole('listitem', { name: `Table ${table}` });

async function callTime(page: Page) {
  await button(page, 'Call time').click();
  await button(page.getByRole('dialog'), 'Call time').click();
}

test('a party of three tables reaches the right champion on the projector', async ({ phone }) => {
  const { page: host } = await phone('#/bobing', { reducedMotion: 'reduce' });
  await button(host, 'Open the room').click();
  await host.getByRole('link', { name: 'The tables’ QR codes' }).click();
  await expect(host.getByRole('img', { name: 'QR code of the link' })).toHaveCount(3);
  await checkLook(host, 'codes of the tables');
  const links = await host
    .locator('.table-codes a')
    .evaluateAll((all) => all.map((one) => one.getAttribute('href') ?? ''));
  await host.getByRole('link', { name: 'Done' }).click();
  const code = /party\/(\w+)/.exec(host.url())?.[1] ?? '';
  const { page: projector } = await phone(`#/live/${code}`, {
    viewport: { width: 1280, height: 720 },
    reducedMotion: 'reduce',
  });
  await expect(tile(projector, 3)).toContainText('not started');

  const [one, two] = [await phone(links[0]), await phone(links[1])];
  await startTable(one.page, 'Red, Blue');
  await startTable(two.page, 'Green, Gold');
  expect(one.page.url()).not.toContain('token');
  await throwIn(one.page, '444412', 'Red');
  await expect(tile(projector, 1)).toContainText('Red');
  await expect(projector.getByRole('heading', { level: 1 })).toContainText(/About \d+ minutes to go/);

  // The second table plays on without the network, and catches up.
  const mend = await two.cut();
  await throwIn(two.page, '123456', 'Green');
  await throwIn(two.page, '444456', 'Gold');
  await expect(two.page.getByText('Play on: the host gets these throws later')).toBeVisible();
  await two.page.reload();
  await expect(tile(projector, 2)).toContainText('0 throws');
  await mend();
  await expect(tile(projector, 2)).toContainText('Gold');
  await expect(projector.getByRole('list', { name: 'Latest great throws' })).toContainText(/Gold.*Red/);

  // The third has no phone, so the host notes its champion.
  await host.getByRole('link', { name: 'Table 3 Open' }).click();
  await startTable(host, 'Pink, Grey', 'Champions only');
  await host.getByLabel('Who threw').fill('Pink');
  await throwIn(host, '555551', 'Pink');
  for (const page of [one.page, host]) await callTime(page);
  await host.getByRole('link', { name: 'Back to the party' }).click();
  await expect(host.getByText('In the final: Red, Gold, Pink')).toBeVisible();
  await checkLook(host, 'party');
  await checkLook(projector, 'projector');

  // The second table's last throw was misread, so its champion is another.
  await button(two.page, /^Undo/).click();
  await throwIn(two.page, '123356', 'Gold');
  await throwIn(two.page, '444413', 'Green');
  await callTime(two.page);
  await expect(projector.getByText('In the final: Red, Green, Pink')).toBeVisible();

  await button(host, 'Play the final').click();
  for (const [dice, name] of [
    ['444412', 'Red'],
    ['444466', 'Green'],
  ] as const)
    await throwIn(host, dice, name);
  await tapDice(host, '123356');
  await expect(bowl(host)).toContainText('Game over');
  await expect(projector.getByRole('region', { name: 'Champion of champions' })).toContainText('Green');

  await host.getByRole('link', { name: 'Back to the party' }).click();
  await expect(button(host, 'See the final')).toBeVisible();
  const { text } = await downloadOf(host, button(host, /CSV/));
  for (const row of [/Table 1.*Blue/, /Table 2.*Green.*yes,yes/, /Table 3.*Pink/]) expect(text).toMatch(row);

  await projector.goto(`#/captain/${code}?table=1`);
  await expect(projector.getByRole('alert')).toContainText('This link does not open a table');
  await projector.goto(`#/party/${code}`);
  await expect(projector.getByRole('alert')).toContainText('Only the host');

  await host.goto('#/bobing');
  await button(host, 'Open the room').click();
  await expect(host.getByRole('dialog')).toContainText(code.slice(0, 4));
});

test('a table that two phones changed apart is kept both ways until its captain chooses', async ({
  phone,
}) => {
  const { page: host } = await phone('#/bobing');
  await button(host, 'Open the room').click();
  const open = host.getByRole('link', { name: 'Table 1 Open' });
  const captain = await phone((await open.getAttribute('href')) ?? '');
  await startTable(captain.page, 'Red, Blue');
  await expect(host.getByText('0 throws')).toBeVisible();
  await open.click();
  await throwIn(host, '123456', 'Red');
  await expect(bowl(captain.page)).toContainText('Straight');

  const mend = await captain.cut();
  await throwIn(captain.page, '444412', 'Blue');
  await throwIn(host, '112235', 'Blue');
  await mend();
  await captain.page
    .getByRole('listitem')
    .filter({ hasText: 'Blue' })
    .getByRole('button', { name: /^Keep/ })
    .click();
  await button(captain.page.getByRole('dialog'), /^Keep/).click();
  await expect(host.getByRole('region', { name: 'Champion' })).toContainText('Blue');
});
