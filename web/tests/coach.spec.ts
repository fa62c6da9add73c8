import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import type { Advice, Move, Puzzle } from '../src/engine/protocol';
import { button, downloadOf, expect, recordOf, tapDice, test } from './support/app';
import { nativeJson } from './support/native';
import { cragGame, entry, importFiles, listedGames, openRecord, startGame } from './support/play';

const aDay = 24 * 60 * 60 * 1000;

async function answer(page: Page, { keep, box }: Move) {
  if (box !== undefined) {
    const name = new RegExp(`^${box.replaceAll('-', ' ')} \\d`, 'i');
    await page.locator('.box-grid').getByRole('button', { name }).click();
    return;
  }
  for (const face of keep ?? '')
    await page
      .getByRole('button', { name: `Keep this ${face}`, pressed: false })
      .first()
      .click();
  await page.locator('.tray .primary').click();
}

test('advice and hints give the reason that the terminal gives', async ({ page }) => {
  const [best] = (nativeJson(['advise', '126', '--rules', 'crag', '--why']) as Advice).options;
  await page.goto('#/advice?rules=crag&roll=126');
  await expect(page.locator('.reason')).toHaveText(best?.reason ?? 'none');
  await openRecord(page, 'rules: crag\n\n126');
  await button(page, 'Hint').click();
  await expect(page.locator('.reason')).toHaveText(best?.reason ?? 'none');
});

test('the coach speaks before a blunder stands, and lets a good move pass', async ({ page }) => {
  await page.goto('#/play');
  await page.getByRole('checkbox', { name: /^Coach/ }).check();
  await startGame(page, { rules: 'crag' });
  await tapDice(page, '166');
  await button(page, 'Score 0 in Twos').click();
  await expect(page.getByRole('dialog')).toContainText(/Blunder.*Better: Crag for 50.*In all/);
  await button(page, 'Think again').click();
  await expect(page.getByText('Round 1 of 13')).toBeVisible();
  await button(page, 'Score 50 in Crag').click();
  await expect(entry(page, 'Red', 'Crag', 50)).toBeVisible();

  await tapDice(page, '222');
  await button(page, 'Score 0 in Sixes').click();
  await button(page, 'Play it anyway').click();
  await expect(entry(page, 'Red', 'Sixes', 0)).toBeVisible();
});

test('the coach stops a poor keep before the dice are thrown', async ({ page }) => {
  await page.addInitScript(() => location.host && localStorage.setItem('rollwise.coach', 'true'));
  await openRecord(page, 'rules: crag\nseed: 1\n\n166');
  await page.locator('.thrower .primary').click();
  await button(page, 'Think again').click();
  expect(await recordOf(page)).not.toContain('keep');
});

test('a move that waits for the coach is dropped by Cancel, and replaced by a later tap', async ({
  page,
}) => {
  await page.addInitScript(() => {
    if (location.host) localStorage.setItem('rollwise.coach', 'true');
    window.Worker = class extends Worker {
      override postMessage(message: { op: string }) {
        const isHeld = message.op === 'coach' && JSON.stringify(message).includes('twos');
        if (!isHeld) super.postMessage(message);
      }
    };
  });
  await openRecord(page, 'rules: crag\nplayers: Red\n\nRed: 166');
  await button(page, 'Score 0 in Twos').click();
  await button(page, 'Cancel').click();
  await expect(button(page, 'Cancel')).toHaveCount(0);
  await button(page, 'Score 0 in Twos').click();
  await button(page, 'Score 50 in Crag').click();
  await expect(entry(page, 'Red', 'Crag', 50)).toBeVisible();
});

test('a review steps through the mistakes, and is kept for the next visit', async ({ page }) => {
  await openRecord(
    page,
    'rules: crag\nplayers: Red, Blue\n\nRed: 166 keep - > 123 twos\nBlue: ones 1\nRed: 666 ones',
  );
  await button(page, 'More').click();
  await page.getByRole('link', { name: 'Review', exact: true }).click();
  await expect(page.getByText('Mistake 1 of 3')).toBeVisible();
  await expect(button(page, 'Previous')).toBeDisabled();
  await button(page, 'Next').click();
  await button(page, 'Next').click();
  await expect(page.locator('[aria-live=polite]', { hasText: 'Played' })).toContainText('Round 2');
  await expect(page.getByText('What each player’s own dice')).toBeVisible();

  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      override postMessage(message: { op: string }) {
        if (message.op === 'review') throw new Error('the review was worked out again');
        super.postMessage(message);
      }
    };
  });
  await page.reload();
  await expect(page.getByText('What each player’s own dice')).toBeVisible();
});

test('a day’s puzzles are the terminal’s, outlast a reload, and end in a result that spoils nothing', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { puzzles } = nativeJson(['practice', '--rules', 'crag', '--date', '2026-09-25']) as {
    puzzles: Puzzle[];
  };
  await page.goto('#/practice?rules=crag&day=2026-09-25');
  for (const [index, { tempting }] of puzzles.entries()) {
    await expect(page.getByText(`Puzzle ${index + 1} of 5`)).toBeVisible();
    await answer(page, tempting);
    await expect(page.getByRole('status').first()).toContainText(/gives away \d/);
    await expect(page.locator('.reason')).toContainText('In all');
    if (index === 1) {
      await page.getByRole('banner').getByRole('combobox').selectOption('中文');
      await expect(page.locator('.reason')).toContainText('总的来说');
      await page.getByRole('banner').getByRole('combobox').selectOption('English');
    }
    if (index === 0)
      await expect.poll(async () => page.reload().then(() => button(page, 'Next').count())).toBe(0);
    else await button(page, 'Next').click();
  }
  await button(page, 'Copy the result').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Rollwise · Crag · 2026-09-25\n❌{5} 0 of 5 right\nhttp\S*#\/practice\?set=today&day=2026-09-25&rules=crag$/u,
  );
});

test('a mistake comes back, spaced out, until it is learned, and the export carries that', async ({
  page,
  browser,
  address,
}) => {
  const start = new Date('2026-03-01T12:00:00').getTime();
  const onDay = async (days: number) => {
    await page.clock.setFixedTime(start + days * aDay);
    await page.goto('about:blank');
    await page.goto('#/practice?rules=crag&set=mistakes');
  };
  const attempt = async (move: Move, comesBack: string) => {
    await answer(page, move);
    await button(page, 'Next').click();
    await expect(page.getByRole('status').first()).toContainText(comesBack);
  };
  await importFiles(page, {
    'a.txt': 'rules: crag\nplayers: Red, Blue\nbots: Blue\n\nRed: ... > 166 twos\n',
  });
  await onDay(0);
  await attempt({ box: 'twos' }, '2026-03-02');
  await onDay(1);
  await attempt({ box: 'crag' }, '2026-03-05');
  await onDay(3);
  await expect(page.getByRole('status').first()).toContainText('Nothing is due');
  await onDay(4);
  await attempt({ box: 'crag' }, '2026-03-12');
  await onDay(11);
  await attempt({ box: 'crag' }, 'learned 1 of 1');

  await page.goto('#/games');
  const { bytes } = await downloadOf(page, button(page, 'Export all'));
  expect(Object.keys(unzipSync(bytes))).toContain('.practice.json');
  const other = await browser.newPage({ baseURL: address });
  await importFiles(other, { 'all.zip': bytes });
  await importFiles(other, { 'all.zip': bytes });
  await expect(other.getByText('The progress in practice was here already.')).toBeVisible();
  await other.goto('#/practice?rules=crag&set=mistakes');
  await expect(other.getByRole('status').first()).toContainText('learned 1 of 1');
  await other.close();
});

test('new puzzles follow the player’s level', async ({ page }) => {
  await page.goto('#/practice?rules=crag&set=new');
  const play = async (seed: number, level: string, isRight: boolean) => {
    await expect(page.getByRole('heading', { name: `Level: ${level}` })).toBeVisible();
    const asked = ['practice', '--rules', 'crag', '--level', level.toLowerCase(), '--seed', String(seed)];
    const [puzzle] = (nativeJson(asked) as { puzzles: Puzzle[] }).puzzles;
    if (!puzzle) throw new Error('no puzzle');
    const card = [
      'ones',
      'twos',
      'threes',
      'fours',
      'fives',
      'sixes',
      'low-straight',
      'high-straight',
      'odd-straight',
      'even-straight',
      'three-of-a-kind',
      'thirteen',
      'crag',
    ]
      .filter((box) => !puzzle.position.open?.includes(box))
      .map((box) => `${box}=0`);
    const words = [
      'advise',
      puzzle.roll,
      '--rules',
      'crag',
      '--rolls-left',
      String(puzzle.rolls_left),
      '--card',
      card.join(),
    ];
    await answer(page, isRight ? ((nativeJson(words) as Advice).options[0] ?? {}) : puzzle.tempting);
    await button(page, 'Next').click();
    await expect(button(page, 'Next')).toHaveCount(0);
  };
  for (const seed of [0, 1, 2]) await play(seed, 'Beginner', true);
  await play(3, 'Casual', false);
  await expect(page.getByRole('heading', { name: 'Level: Beginner' })).toBeVisible();
});

test('many games name a habit, with an example that leads to its game', async ({ page }) => {
  const days = ['2026-03-01', '2026-03-02'];
  await importFiles(
    page,
    Object.fromEntries(
      days.map((day, index) => [`${day}.txt`, cragGame(day, `166 keep - > 12${4 + index}`)]),
    ),
  );
  await expect(listedGames(page)).toHaveCount(2);
  const habit = page.getByRole('list', { name: 'Costliest habits' }).getByRole('listitem').first();
  await expect(habit).toContainText(/Throwing on when it is time to score.*points a game/);
  await habit.getByText('The costliest example').click();
  await habit.getByRole('link', { name: 'Review the game' }).click();
  await expect(page.getByRole('heading', { name: /^Red played like/ })).toBeVisible();
});

test('the rules form says whether a game is balanced', async ({ page }) => {
  await importFiles(page, { 'idle.toml': "extends = 'yatzy-forced'\n[[box]]\nid = 'yatzy'\npoints = 1\n" });
  await page.goto('#/rules');
  await button(page, /^Show each box/).click();
  await expect(page.getByText(/^This box hardly matters.*: Yatzy\.$/)).toBeVisible();
  await expect(page.getByText(/^Skill is worth about \d+ points/)).toBeVisible();
  await expect(page.getByRole('row', { name: /^Twos \d\.\d \d+% 2$/ })).toBeVisible();
});
