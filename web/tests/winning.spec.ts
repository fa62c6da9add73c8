import type { Page } from '@playwright/test';
import { isDecision, type Advice } from '../src/engine/protocol';
import { button, cellsOf, expect, recordOf, tapDice, test } from './support/app';
import { nativeAnswer, nativeJson } from './support/native';
import { noteEveryThrow, openRecord, tray } from './support/play';

// Yatzy in a fixed order is small enough to be solved exactly from its first turn.
const opening = 'rules: yatzy-forced\nplayers: Red, Blue\n\nRed: ones 4\nBlue: ones 1\n';
const tooLarge = 'rules: maxi-yatzy-fi\nplayers: Red, Blue\n\n';

const percent = (chance = NaN, places = 0) => `${(100 * chance).toFixed(places)}%`;
const bar = (page: Page) => page.getByRole('region', { name: 'Win chance' });
const barSwitch = (page: Page) => page.getByRole('checkbox', { name: 'Win chance' });
const figures = (page: Page) => bar(page).locator('strong');

async function expectChancesOf(page: Page, record: string) {
  const { chances = [], basis_text = '?' } = nativeAnswer('chances', { record });
  await expect(figures(page)).toHaveText(chances.map((chance) => percent(chance)));
  await expect(bar(page)).toContainText(basis_text);
}

declare const gate: { asked: number; held?: (() => void)[] };

/** While `gate.held` is a list, requests for chances wait in it, as if the engine were slow. */
const installGate = (page: Page) =>
  page.addInitScript(() => {
    Object.assign(window, { gate: { asked: 0 } });
    window.Worker = class extends Worker {
      override postMessage(message: { op: string }) {
        const send = () => super.postMessage(message);
        if (message.op === 'chances') gate.asked++;
        if (message.op === 'chances' && gate.held) gate.held.push(send);
        else send();
      }
    };
  });
const closeGate = (page: Page) => page.evaluate(() => void Object.assign(gate, { asked: 0, held: [] }));
const openGate = (page: Page) =>
  page.evaluate(() => {
    for (const send of gate.held ?? []) send();
    gate.held = undefined;
  });

test('the bar is off until it is wanted, and follows moves, undo, a reload and another tab', async ({
  page,
  context,
}) => {
  await noteEveryThrow(page);
  await openRecord(page, opening);
  await expect(barSwitch(page)).not.toBeChecked();
  await expect(bar(page)).toHaveCount(0);
  await barSwitch(page).check();
  await bar(page).getByText('Exact', { exact: true }).click();
  await expect(bar(page)).toContainText('exact, with both playing to win', { useInnerText: true });
  await expectChancesOf(page, opening);
  await tapDice(page, '22222');
  await expectChancesOf(page, `${opening}Red: 22222\n`);
  await page.reload();
  await expectChancesOf(page, `${opening}Red: 22222\n`);

  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, /^Undo/).click();
  await expectChancesOf(page, opening);
});

test('while chances are slow, play and bots go on, nothing stale shows, and nothing moves', async ({
  page,
}) => {
  await installGate(page);
  await openRecord(page, opening.replace('\n\n', '\nbots: Blue\nseed: 1\n\n'));
  await barSwitch(page).check();
  await expect(bar(page)).toContainText('exact');
  await closeGate(page);
  await button(page, 'Roll').click();
  await expect(figures(page)).toHaveText(['–', '–']);
  await button(page, /^Score /).click();
  await expect(page.getByText('Round 3 of')).toBeVisible();
  await button(page, 'Roll').click();
  await expect(tray(page)).toContainText('2 rerolls left');
  await expect(figures(page)).toHaveText(['–', '–']);

  const places = () =>
    Promise.all([bar(page), tray(page), button(page, /^Score /)].map((one) => one.boundingBox()));
  const record = await recordOf(page);
  const before = await places();
  await openGate(page);
  await expectChancesOf(page, record);
  expect(await places()).toEqual(before);
  // The one that was under way, and the present one.
  expect(await page.evaluate(() => gate.asked)).toBe(2);
});

test('the bar says what it means for three, and when a game is too large; one player has none', async ({
  page,
}) => {
  const three = 'rules: yatzy-forced\nplayers: Red, Blue, Green\n\nRed: ones 5\n';
  await openRecord(page, three);
  await barSwitch(page).check();
  await expectChancesOf(page, three);
  await expect(bar(page)).toContainText('beating all the others');
  await openRecord(page, tooLarge);
  await expect(bar(page)).toContainText('still too large');
  await openRecord(page, 'rules: crag\n\n166\n');
  await expect(barSwitch(page)).toHaveCount(0);
  await expect(bar(page)).toHaveCount(0);
});

test('a hint plays to win once that is chosen, and says its basis', async ({ page }) => {
  const record = `${opening}Red: 12256\n`;
  await openRecord(page, record);
  await button(page, 'Hint').click();
  await expect(page.getByRole('columnheader', { name: 'Expected' })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Options' })).not.toContainText('%');
  await page.getByRole('radio', { name: 'The win' }).check();
  await expect(page.getByRole('dialog')).toContainText('exact, with both playing to win');
  const { options } = nativeAnswer('hint', { record, to_win: true });
  expect((await cellsOf(page, 'Options')).map((row) => row[1])).toEqual(
    options.slice(0, 5).map(({ chance }) => percent(chance, 2)),
  );
  await page.reload();
  await button(page, 'Hint').click();
  await expect(page.getByRole('radio', { name: 'The win' })).toBeChecked();
});

test('a hint for the win says when it falls back to the mean', async ({ page }) => {
  await openRecord(page, 'rules: maxi-yatzy-fi\nplayers: Red, Blue\n\nRed: 122566\n');
  await button(page, 'Hint').click();
  await page.getByRole('radio', { name: 'The win' }).check();
  await expect(page.getByRole('dialog')).toContainText('so this plays for most points');
  await expect(page.getByRole('dialog').getByRole('table')).not.toContainText('%');
});

async function expectAdvice(page: Page, flags: string) {
  const { options, basis_text = '?' } = nativeJson(['advise', ...flags.split(' '), '--to-win']) as Advice;
  await expect
    .poll(async () => (await cellsOf(page, 'Options')).map((row) => row[1]))
    .toEqual(options.slice(0, 5).map(({ chance }) => percent(chance, 2)));
  await expect(page.locator('.basis')).toContainText(basis_text);
}

test('advice takes a finished opponent’s total, and keeps their card through a slip', async ({ page }) => {
  await page.goto('#/advice?rules=yatzy-forced&roll=22356&card=ones=3&opponent=ones=4');
  const position = '22356 --rules yatzy-forced --card ones=3';
  const total = page.getByLabel('The opponent’s total');
  await total.fill('99999');
  await expect(page.getByRole('alert')).toContainText('no card totals 99999');
  await total.fill('120');
  await expectAdvice(page, `${position} --opponent 120`);
  await total.fill('');
  await expectAdvice(page, `${position} --opponent ones=4`);
});

test('advice counts the opponent’s throws in hand', async ({ page }) => {
  const rules = nativeAnswer('rules', { rules: 'maxi-yatzy' });
  const filled = rules.kind === 'card' ? rules.boxes.slice(1) : [];
  const card = filled.map(({ id, possible_points }) => `${id}=${possible_points.at(-1) ?? 0}`).join(',');
  await page.goto(`#/advice?rules=maxi-yatzy&roll=112356&card=${card}&opponent=${card}`);
  await page.getByLabel('The opponent’s throws in hand').fill('4');
  await expectAdvice(page, `112356 --rules maxi-yatzy --card ${card} --opponent ${card} --opponent-saved 4`);
});

/** A whole game between two champions, who give up points for the win. */
const champions = () =>
  nativeAnswer('advance-bots', {
    record: 'rules: yatzy-forced\nplayers: Red, Blue\nbots: Red, Blue\nlevel: champion\nseed: 6\n',
  }).record;

test('a match’s review says who won and what decided it, and no move for the win is a mistake', async ({
  page,
}) => {
  const record = champions();
  const { match, steps } = nativeAnswer('review', { record });
  await openRecord(page, record);
  await page.getByRole('link', { name: 'Review the game' }).click();
  await expect(page.getByRole('heading', { name: match?.result ?? '?' })).toBeVisible();
  await expect(page.getByRole('table', { name: /own dice/ })).toBeVisible();
  const [red] = await cellsOf(page, /own dice/);
  expect(red?.join(' ').replace(/[+−]/g, '')).toBe(
    `Red ${percent(match?.start[0], 1)} ${percent(Math.abs(match?.players[0]?.luck ?? NaN), 1)} 0.0%`,
  );

  const { text = '?', step = -1, after } = match?.deciding ?? {};
  await expect(page.getByText(text)).toBeVisible();
  const turn = page.getByRole('dialog', { name: `Round ${steps[step]?.round ?? '?'}: Red` });
  await button(page, 'See that turn').click();
  await expect(turn.getByRole('row', { name: 'Decided it' })).toContainText(percent(after, 1));
  await page.goBack();
  await page.getByRole('img', { name: 'Chance of winning' }).locator('circle').click({ force: true });
  await expect(turn).toBeVisible();
  await page.keyboard.press('Escape');

  const forTheWin = steps.find((one) => isDecision(one) && one.verdict === 'for-the-win');
  await page
    .getByRole('radio')
    .nth(forTheWin?.player ?? 2)
    .check();
  await page.getByText('gave up points for the win').click();
  await expect(page.getByText(/the (wilder|safer) move is right|score about the same/).first()).toBeVisible();
  await expect(button(page, 'Try that move again')).toHaveCount(0);
});

test('the bots’ level is chosen beside its mean, remembered, shown, and kept for the next game', async ({
  page,
}) => {
  await page.goto('#/play');
  const level = page.getByLabel('Level of Blue');
  await expect(button(page, 'Add a bot')).toBeVisible();
  await expect(level).toHaveCount(0);
  await button(page, 'Add a bot').click();
  await level.selectOption('Casual bot');
  await page.reload();
  await expect(level).toHaveValue('casual');
  await expect(page.getByText('averages 210 in Yahtzee')).toBeVisible();
  await button(page, 'Start the game').click();
  await expect(page.getByRole('columnheader', { name: 'Blue Casual bot' })).toBeVisible();
  expect(await recordOf(page)).toContain('level: casual');

  await openRecord(page, champions().replace('\n', '\ndate: 2999-01-01\n'));
  await button(page, 'Play again').click();
  await expect(page.getByText(/Round \d+ of/)).toBeVisible();
  await expect(page.getByRole('columnheader', { name: 'Blue Champion bot' })).toBeVisible();
});
