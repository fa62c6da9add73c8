import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { button, chooseFiles, expect, recordOf, test } from './support/app';
import { rowsOf } from './support/table';

// As dense a screen as a phone's.
test.use({ deviceScaleFactor: 3 });

const players = '陈爷爷 林奶奶 黄志强 吴秀英 郑小明 许小美 苏伟杰 叶淑芬 洪俊宏 曾雅婷 庄建国 邱丽华'.split(
  ' ',
);
const prizes = {
  champion: '电饭煲',
  straight: '羽绒被',
  'three-reds': '花生油',
  'four-alike': '洗衣液',
  'two-reds': '牙膏',
  'one-red': '纸巾',
};

/** A long evening under house rules, with named and priced prizes and a few dice out of the bowl. */
function longRecord(throws: number): string {
  const named = Object.entries(prizes).map(
    ([id, name], index) =>
      `{ id = "${id}", names = { en = "${name}", zh = "${name}" }, cost = ${300 >> index} }`,
  );
  const rules = `extends = "bobing-xiamen"\ncurrency = "¥"\nend.rounds = 40\nprize = [${named.join(', ')}]`;
  const moves = Array.from({ length: throws }, (_, turn) => {
    const dice = [...createHash('sha256').update(String(turn)).digest().subarray(0, 6)].map(
      (byte) => 1 + (byte % 6),
    );
    return `${players[turn % players.length]}: ${turn % 70 === 69 ? 'out' : dice.join('')}\n`;
  });
  const header = `players: ${players.join(', ')}\ndate: 2026-09-25\ntable: 第十二桌\n`;
  return `rules: begin\n${rules}\nrules: end\n${header}${moves.join('')}`;
}

test('450 throws fit a QR code of 125 modules, which a screenshot carries to the host whole', async ({
  page,
  browser,
}) => {
  await page.goto('#/event');
  await chooseFiles(page, button(page, 'Import records'), { 'table.txt': longRecord(450) });
  await page.getByRole('link', { name: /Open$/ }).click();
  await button(page, 'Call time').click();
  await button(page.getByRole('dialog'), 'Call time').click();
  await expect(page.getByText('Game over')).toBeVisible();
  await expect(page.getByText('· 450 throws')).toBeVisible();
  const record = await recordOf(page);

  await button(page, 'Send to the host').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  const code = jsQR(new Uint8ClampedArray(data), width, height);
  expect(code).not.toBeNull();
  expect(17 + 4 * (code?.version ?? Infinity)).toBeLessThanOrEqual(125);

  const host = await browser.newPage({ locale: 'en' });
  await host.goto(code?.data ?? '');
  await button(host, 'Add this table').click();
  await host.getByRole('link', { name: /Open$/ }).click();
  expect(await recordOf(host)).toBe(record);
  await host.close();
});

// One table in each packing that has been sent to people. These never change.
const sent = JSON.parse(
  readFileSync(new URL('fixtures/table-links.json', import.meta.url), 'utf8'),
) as Record<string, string>;

for (const [packing, hash] of Object.entries(sent)) {
  test(`a link in ${packing} opens`, async ({ page }) => {
    await page.goto(hash);
    await button(page, 'Add this table').click();
    await page.getByRole('link', { name: /Open$/ }).click();
    await expect(rowsOf(page, 'Ledger')).toHaveText(['Red Straight', '小蓝 Champion']);
  });
}

test('a link that is cut short says so, and adds nothing', async ({ page }) => {
  await page.goto(sent.digits?.slice(0, -1) ?? '');
  await expect(page.getByRole('alert')).toContainText('damaged or cut short');
});
