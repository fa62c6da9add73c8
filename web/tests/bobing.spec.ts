import type { Page } from '@playwright/test';
import type { Forecast } from '../src/engine/plan';
import type { TableState } from '../src/engine/party';
import {
  button,
  cellsOf,
  chooseFiles,
  downloadOf,
  expect,
  recordOf,
  sharedLink,
  tapDice,
  test,
} from './support/app';
import { native, nativeJson } from './support/native';

async function startTable(page: Page, players: string[], entry = 'Every throw') {
  await page.getByLabel('Players in order of throwing').fill(players.join('\n'));
  await page.getByRole('radio', { name: entry }).check();
  await button(page, 'Start the table').click();
  await expect(page.getByText('Ready to throw')).toBeVisible();
}

const bowl = (page: Page) => page.getByRole('region', { name: 'Throw' });
const champion = (page: Page) => page.getByRole('region', { name: 'Champion' });

async function throwIn(page: Page, dice: string, outcome: string | RegExp) {
  await tapDice(page, dice);
  await expect(bowl(page)).toContainText(outcome);
}

test('a whole table with the standard stock ends with the ledger that the command line gives', async ({
  page,
}) => {
  await page.goto('#/bobing');
  await startTable(page, ['Red', '小蓝', 'Green'], 'Throw on screen');
  for (let throws = 1; await button(page, 'Throw').isVisible(); throws++) {
    await button(page, 'Throw').click();
    await expect(page.getByText(new RegExp(`· ${throws} throws?$`))).toBeVisible();
  }
  await expect(bowl(page)).toContainText('Game over');

  const ledger = nativeJson(['review', 'table.txt'], { 'table.txt': await recordOf(page) }) as TableState;
  expect(await cellsOf(page, 'Ledger')).toEqual(
    ledger.players.map(({ name, prizes }) => [name, ...Object.values(prizes).map(String)]),
  );
  // The suggested answer throws on for a champion, so even that prize has gone.
  expect(ledger.prizes.map(({ stock, left }) => [stock, left])).toEqual(
    [1, 2, 4, 8, 16, 32].map((n) => [n, 0]),
  );
  await expect(champion(page)).toContainText(ledger.champion?.name ?? 'nobody');
});

test('real dice: prizes, the champion, undo, comings and goings, and calling time', async ({ page }) => {
  await page.goto('#/bobing');
  await page.getByLabel('One red: Name').fill('Tea <b>cake</b>');
  await page.getByLabel('One red: Count').fill('1');
  await page.getByLabel('One red: Cost each').fill('2.5');
  await startTable(page, ['Red', 'Blue']);

  await throwIn(page, '412356', /Wins Straight.*Next Blue/);
  await throwIn(page, '422356', 'Wins Tea <b>cake</b>');
  await throwIn(page, '422355', 'Tea <b>cake</b>: none left');
  await throwIn(page, '666665', 'Takes the champion prize');
  await throwIn(page, '111116', 'Takes the champion prize from Blue');
  await expect(champion(page)).toContainText('Red');
  await button(page, 'Undo').click();
  await expect(champion(page)).toContainText('Blue');

  await button(page, 'Die out').click();
  await expect(bowl(page)).toContainText(/Out of the bowl.*Next Blue/);
  await button(page, 'Players').click();
  await page.getByLabel('A new player').fill('Green');
  await button(page, 'Joins').click();
  await expect(bowl(page)).toContainText('Joined');
  await button(page, 'Skip').click();
  await expect(bowl(page)).toContainText('Next Green');
  await button(page, 'Call time').click();
  await button(page.getByRole('dialog'), 'Call time').click();
  await expect(bowl(page)).toContainText('Game over');

  expect(await cellsOf(page, 'Ledger')).toEqual([
    ['Red', '0', '1', '0', '0', '0', '0', '0'],
    ['Blue', '1', '0', '0', '0', '0', '1', '2.50'],
    ['Green', '0', '0', '0', '0', '0', '0', '0'],
  ]);
});

test('every answer to every question makes rules that the engine reads as that answer', async ({ page }) => {
  await page.goto('#/bobing');
  await page.getByText('More customs').click();
  for (const question of await page.locator('fieldset:has(.listed-choice)').all()) {
    await question.getByRole('radio').last().check();
  }
  await page.getByRole('checkbox', { name: 'Straight' }).check();
  await page.getByLabel('Play a fixed number of rounds').fill('7');
  await startTable(page, ['Red', 'Blue']);

  const file = /rules: begin\n(.*)rules: end/s.exec(await recordOf(page))?.[1] ?? '';
  expect(nativeJson(['rules', 'host.toml'], { 'host.toml': file })).toMatchObject({
    play: { champion_roll: 'latest', die_out: 'miss-turn' },
    end: { rounds: 7, then: 'one-more-lap', no_champion: 'vacant' },
    prizes: [{}, { id: 'straight', when_gone: 'steal' }, {}, {}, {}, {}],
    ranks: [
      {
        id: 'six-reds',
        ends_game: true,
        sweeps: ['straight', 'three-reds', 'four-alike', 'two-reds', 'one-red'],
      },
      { id: 'six-blacks', ends_game: true, tie_breaks: [] },
      { id: 'golden-flowers', sweeps: ['straight'] },
      { id: 'five-reds' },
      { id: 'five-alike', tie_breaks: ['face', 'spare-sum'], also: ['one-red'] },
      { id: 'four-reds', tie_breaks: ['spare-high'] },
      { id: 'straight', match: ['123456', 'AAABBB'] },
      { id: 'three-reds' },
      { id: 'four-alike', also: ['two-reds', 'one-red'] },
      ...['two-reds', 'one-red', 'nothing'].map((id) => ({ id })),
    ],
  });
});

test('the host passes the rules on, gathers the champions and runs the final', async ({ page, browser }) => {
  await page.goto('#/bobing');
  await page.getByText('More customs').click();
  await page.getByRole('radio', { name: '666665 beats 111116' }).check();

  const captain = await browser.newPage({ locale: 'en' });
  await captain.goto(await sharedLink(page, 'Pass the rules on'));
  await captain.getByLabel('Table’s name').fill('East');
  await startTable(captain, [], 'Champions only');
  await captain.getByLabel('Who threw').fill('Red');
  await throwIn(captain, '111116', 'Takes the champion prize');
  await captain.getByLabel('Who threw').fill('Blue');
  await throwIn(captain, '666665', 'Takes the champion prize from Red');
  await page.goto(await sharedLink(captain, 'Send to the host'));
  await captain.close();

  await button(page, 'Add this table').click();
  const west = 'rules: bobing\ntable: West\nplayers: Green, =Gold\nGreen: 123456\n=Gold: 444423\nend\n';
  await chooseFiles(page, button(page, 'Import records'), { 'west.txt': west });
  await expect(page.getByText('Imported 1 game.')).toBeVisible();
  await button(page, 'Type in a champion').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Table').fill('South');
  await dialog.getByLabel('Champion', { exact: true }).fill('Pink');
  await tapDice(dialog, '444411');
  await button(dialog, 'Add').click();
  await expect(page.getByRole('listitem')).toHaveText([/Blue East/, /=Gold West/, /Pink South/]);
  const { text: csv } = await downloadOf(page, button(page, 'Spreadsheet (CSV)'));
  expect(csv).toContain(native(['review', '--csv', 'west.txt'], { 'west.txt': west }).split('\n')[2]);

  await button(page, 'Play the final').click();
  await throwIn(page, '444412', 'Takes the champion prize');
  await throwIn(page, '444456', 'Takes the champion prize from Blue');
  await throwIn(page, '123456', 'Game over');
  await expect(champion(page)).toContainText('=Gold');
});

test('the planner shows the forecast, and its recommended stock can be adopted', async ({ page }) => {
  await page.goto('#/bobing');
  await page.getByRole('radio', { name: 'The prize stays vacant' }).check();
  await page.getByRole('link', { name: 'Planner' }).click();
  await page.getByLabel('Tables', { exact: true }).fill('30');
  await page.getByLabel('Minutes you have').fill('80');

  const { recommendation } = nativeJson(['plan', '--tables', '30', '--minutes', '80']) as Forecast;
  const stock = recommendation?.recommended?.shopping.map(({ per_table }) => String(per_table));
  await expect(button(page, 'Use this stock')).toBeVisible();
  expect((await cellsOf(page, 'To finish in 80 minutes')).slice(0, 6).map((row) => row[2])).toEqual(stock);
  await expect(page.getByRole('definition')).toHaveText(['37', /\d+/, '220', '9.7%']);
  await expect(page.getByRole('img', { name: 'The chance of being finished' })).toBeVisible();

  await button(page, 'Use this stock').click();
  await expect(page.getByText('Your own stock finishes in time.')).toBeVisible();
});

test('the rule sheet is the command line’s, and is styled in spite of the policy', async ({ page }) => {
  await page.goto('#/sheet?rules=bobing-xiamen');
  await expect(page.frameLocator('iframe').getByRole('heading')).toHaveCSS('color', 'rgb(185, 28, 28)');
  const saved = await downloadOf(page, button(page, 'Save the page'));
  expect(saved.text).toBe(native(['rules', 'bobing-xiamen', '--sheet']));
});
