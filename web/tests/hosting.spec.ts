import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { plainHttpHost } from '../tools/chromium';
import { distFolder } from '../tools/paths';
import { hostFolder } from '../tools/static-host';
import { button, cellsOf, downloadOf, expect, tapDice, test } from './support/app';
import { entry, scoreRoll, startGame } from './support/play';

const keptForOffline = (page: Page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);

/** Uses the engine, both workers and storage. */
async function playAndReload(page: Page) {
  await page.getByRole('link', { name: 'Play a game' }).click();
  await startGame(page, { rules: 'crag' });
  await scoreRoll(page, '123', 'Low straight', 20);
  await page.reload();
  await expect(entry(page, 'Red', 'Low straight', 20)).toBeVisible();
  await tapDice(page, '166');
  await button(page, 'Hint').click();
  await page.getByRole('radio', { name: '1' }).check();
  await expect(page.getByRole('dialog').locator('.instruction')).toContainText('Crag for 50');
}

test('after one visit the app starts with the host gone', async ({ context }) => {
  const host = await hostFolder(distFolder, { base: '/dice/' });
  const address = `http://127.0.0.1:${host.port}/dice/`;
  const first = await context.newPage();
  await first.goto(address);
  await keptForOffline(first);
  await first.close();
  await host.close();
  await context.setOffline(true);

  const page = await context.newPage();
  await page.goto(`${address}?from=chat`);
  await playAndReload(page);
});

test('only the language in use is fetched, and it is there with the host gone, as are the licences', async ({
  browser,
}) => {
  // A page of its own, since the browser asks in vain for an icon to show beside the licences.
  const page = await browser.newPage({ locale: 'de-AT' });
  const fetched: string[] = [];
  page
    .context()
    .on('request', (request) => fetched.push(...(/language-\w+|\.toml/.exec(request.url()) ?? [])));
  const host = await hostFolder(distFolder);
  await page.goto(`http://127.0.0.1:${host.port}/`);
  await keptForOffline(page);
  const saved = await downloadOf(page, page.locator('a[download]'));
  expect(saved.bytes.equals(readFileSync(join(distFolder, saved.name)))).toBe(true);
  await expect
    .poll(() => page.evaluate(async () => (await (await caches.open('rollwise-languages')).keys()).length))
    .toBe(1);
  await host.close();
  await page.context().setOffline(true);

  await page.goto(`http://127.0.0.1:${host.port}/?again#/advice`);
  await expect(page.getByRole('main').getByRole('combobox').first()).toHaveValue('kniffel');
  await page.keyboard.type('23456');
  await expect(page.locator('.instruction')).toContainText('Große Straße');
  await expect(page.getByRole('main')).toContainText(/\d{3},\d/);
  expect(new Set(fetched)).toEqual(new Set(['language-de']));
  // A link that names no game means the same one in every language.
  await page.goto(`http://127.0.0.1:${host.port}/?again#/advice?roll=11111`);
  await expect(page.getByRole('main').getByRole('combobox').first()).toHaveValue('yahtzee');
  await page.locator('.brand').click();
  await page.locator('a[href="licences.txt"]').click();
  await expect(page.locator('body')).toContainText('Permission is hereby granted');
  await page.close();
});

test('an update in mid-game disturbs nothing, and starts at the next reload', async ({ page }, info) => {
  const folder = info.outputPath('dist');
  cpSync(distFolder, folder, { recursive: true });
  const host = await hostFolder(folder);
  await page.goto(`http://127.0.0.1:${host.port}/#/play`);
  await keptForOffline(page);
  await startGame(page, { rules: 'crag' });
  await scoreRoll(page, '123', 'Low straight', 20);

  appendFileSync(join(folder, 'index.html'), '<p hidden id="newer"></p>');
  const worker = join(folder, 'sw.js');
  writeFileSync(
    worker,
    readFileSync(worker, 'utf8').replace(/(index\.html",\s*"?revision"?:\s*")\w+/, '$1newer'),
  );
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText('A new version is ready.')).toBeVisible();
  await scoreRoll(page, '456', 'High straight', 20);

  await button(page, 'Reload').click();
  await expect(page.locator('#newer')).toBeAttached();
  await expect(entry(page, 'Red', 'High straight', 20)).toBeVisible();
  expect((await cellsOf(page, 'Scorecard')).at(-1)).toEqual(['Total', '40']);
  await host.close();
});

test('on plain http away from localhost it plays, stores and shares', async ({ page, address }) => {
  const onNetwork = address.replace('127.0.0.1', plainHttpHost);
  await page.goto(onNetwork);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await playAndReload(page);
  await page.goto(`${onNetwork}#/bobing`);
  await button(page, 'Pass the rules on').click();
  await button(page, 'Copy the link').click();
  await expect(page.getByText('Copied')).toBeVisible();
});

test('the single file works from disk, alone in its folder and with no network', async ({
  page,
  context,
}, info) => {
  const file = info.outputPath('alone.html');
  cpSync(join(distFolder, 'rollwise.html'), file);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await playAndReload(page);
});

test('the manifest lets the app be installed under a sub-path', async ({ page, context, address }) => {
  await page.goto('');
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: address, scope: address, display: 'kStandalone' });
  for (const { url } of manifest.icons ?? [])
    expect((await page.request.get(url)).headers()['content-type']).toBe('image/png');
  expect(manifest.icons?.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(['192x192', '512x512']));
});

for (const file of ['index.html', 'rollwise.html']) {
  test(`the policy of ${file} stops a script that gets into the page`, async ({ browser, address }) => {
    // A page of its own, since the refusal is logged as an error.
    const page = await browser.newPage();
    await page.goto(address + file);
    const refused = await page.evaluate(
      () =>
        new Promise((resolve) => {
          document.addEventListener('securitypolicyviolation', (event) => resolve(event.violatedDirective));
          document.body.append(
            Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }),
          );
        }),
    );
    expect(refused).toBe('script-src-elem');
    await expect(page).toHaveTitle('Rollwise');
    await page.close();
  });
}
