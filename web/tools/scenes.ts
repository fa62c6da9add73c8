// Every screen with something on it, reached without regard to language. For screenshots and for axe.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { projectFolder } from './paths';

const example = (name: string) => readFileSync(join(projectFolder, 'examples', name), 'utf8');

const gameInPlay = `rules: yahtzee
players: Red, Blue
Red: 13346 keep 33 > 33356 keep 333 > 33336 threes
Blue: 12246 keep - > 23456 large-straight
Red: full-house 25
Blue: sixes 18
Red: fives 15
Blue: 11245 keep 11 > 11126 ones
Red: 12446 keep 44 > 34445
`;

const crowdedGame = `rules: yatzy
seed: 1
players: Red, Blue, Green, Gold, Pink, Grey, Teal, Plum, Lime, Navy, Rust, Sand
Red: pair 12
Blue: fours 12
Green: chance 23
Gold: 22556
`;

const gameOfColumns = `rules: jamb
players: Red, Blue
Red: down.ones 3
Blue: free.max 27
Red: free.max 28
Blue: up.yamb 0
Red: free.min 8
Blue: free.sixes 24
Red: free.ones 4
Blue: announced.poker 70
Red: 355561
`;

/** These rules, packed for a link, must be learned before their first advice. */
export const houseJamb = `~${deflateRawSync('extends = "jamb"\nbonus.points = 40').toString('base64url')}`;

const tableThrows = [
  '123456',
  '444235',
  '135566',
  '444426',
  '224456',
  '333312',
  '555553',
  '142236',
  '444456',
];
const tableRecord = (table: string, players: string[], throws: number) =>
  `rules: bobing-xiamen\ntable: ${table}\nplayers: ${players.join(', ')}\n` +
  tableThrows
    .slice(0, throws)
    .map((dice, index) => `${players[index % players.length] ?? ''}: ${dice}\n`)
    .join('');

/** The screen in hand takes the records, as it would from a file chooser. */
async function importRecords(page: Page, records: string[], readyWhen = '.callout.passed') {
  const files = records.map((record, index) => ({
    name: `${index}.txt`,
    mimeType: 'text/plain',
    buffer: Buffer.from(record),
  }));
  await page.locator('input[type=file]').setInputFiles(files);
  await page.locator(readyWhen).waitFor();
}

type Go = (path: string, readyWhen: string) => Promise<void>;

async function openRecord(page: Page, go: Go, record: string, readyWhen: string) {
  await go('games', 'h1');
  await importRecords(page, [record]);
  await page.locator('.game-list a').first().click();
  await page.locator(readyWhen).first().waitFor();
}

/** They run in this order in one page, and later ones use the games that earlier ones stored. */
const scenes: Record<string, (page: Page, go: Go) => Promise<void>> = {
  home: (_, go) => go('', '.door'),
  'no-games': (_, go) => go('games', '.panel'),
  async 'new-game'(page, go) {
    await go('play', 'option[value=crag]');
    await page.locator('fieldset .actions button').last().click();
  },
  async game(page, go) {
    await openRecord(page, go, gameInPlay, '.offer');
    await page.locator('.scorecard .check').click();
    await page.locator('.shares span').first().waitFor();
  },
  async hint(page) {
    await page.locator('.turn-tray header button').click();
    await page.locator('dialog input').last().check();
    await page.locator('dialog td strong').first().waitFor();
  },
  async correction(page) {
    await page.keyboard.press('Escape');
    await page.locator('.latest').click();
    await page.locator('.correction select').first().selectOption('chance');
    await page.locator('.outcome:not(:empty)').waitFor();
  },
  async menu(page) {
    await page.keyboard.press('Escape');
    await page.locator('.page-head button').last().click();
  },
  async players(page) {
    await page.locator('.game-menu button').first().click();
    await page.locator('.player-row').first().waitFor();
  },
  'twelve-players': (page, go) => openRecord(page, go, crowdedGame, '.scorecard'),
  columns: (page, go) => openRecord(page, go, gameOfColumns, '.offer'),
  async announce(page) {
    await page.locator('.offer').last().click();
    await page.locator('dialog').waitFor();
  },
  'game-over': (page, go) => openRecord(page, go, `${example('game.txt')}# a copy\n`, '.ending'),
  async review(page) {
    await page.locator('.ending a').click();
    await page.locator('.chart ~ .scroller').waitFor({ timeout: 120_000 });
  },
  async 'one-turn'(page) {
    await page.locator('.chart svg').first().click();
    await page.locator('dialog table').waitFor();
  },
  async retry(page) {
    await page.keyboard.press('Escape');
    await page.locator('li .button').first().click();
    await page.locator('.box-grid').waitFor();
  },
  practice: (_, go) => go('practice', '.box-grid'),
  async 'practice-answer'(page) {
    await page.locator('.box-grid button:enabled').first().click();
  },
  async coach(page, go) {
    await page.evaluate(() => localStorage.setItem('rollwise.coach', 'true'));
    await openRecord(page, go, 'rules: yahtzee\nplayers: Pink\nPink: 11666', '.offer');
    await page.locator('.offer').first().click();
    await page.locator('dialog .badge').waitFor();
  },
  async bobing(page, go) {
    await go('bobing', '.prize-form');
    await page.locator('summary').click();
  },
  table: (page, go) =>
    openRecord(page, go, tableRecord('East', ['Red', 'Blue', 'Green', 'Gold'], 7), '.stock'),
  async 'send-to-host'(page) {
    await page.locator('.columns .actions button').first().click();
    await page.locator('.qr-code').waitFor();
  },
  async 'mend-a-throw'(page) {
    await page.keyboard.press('Escape');
    await page.locator('.throws button').first().click();
  },
  'champions-only': (page, go) =>
    openRecord(page, go, 'rules: bobing\nnoted: champions\ntable: North\nTeal: 444412\n', '.champion'),
  plan: (_, go) => go('plan?tables=6&minutes=70', '.chart'),
  sheet: (_, go) => go('sheet', 'iframe'),
  'blank-card': (_, go) => go('blank-card?rules=kniffel', 'iframe'),
  async event(page, go) {
    await go('event', '.panel');
    await importRecords(page, [
      tableRecord('South', ['Pink', 'Grey'], 9) + 'end\n',
      tableRecord('West', ['Plum', 'Lime'], 4),
    ]);
    await page.locator('table').waitFor();
  },
  advice: (_, go) => go('advice?roll=23356&card=ones=3,sixes=18,yahtzee=50&left=1', '.instruction'),
  'too-large': (_, go) => go('advice?rules=maxi-yatzy-fi&roll=123456&target=400', '.copyable'),
  async best(page, go) {
    await go('best', 'option[value=crag]');
    await page.locator('textarea').first().fill(example('sample.txt'));
    await page.locator('textarea').last().fill('90\n300\n');
    await page.locator('.badge').waitFor();
  },
  rules: (_, go) => go('rules', '.figures :nth-child(3)'),
  async balance(page, go) {
    await go('rules?rules=yatzy-forced', '.figures');
    await page.locator('.columns > :last-child button').click();
    await page.locator('.chart').waitFor();
  },
  async 'rules-box'(page) {
    await page.locator('.box-grid button').nth(8).click();
    await page.locator('dialog select').first().waitFor();
  },
  async 'rules-error'(page) {
    await page.keyboard.press('Escape');
    await page.locator('.rules-worth + fieldset input').last().check();
    await page.locator('textarea').fill(example('two-pairs.toml').replace('match =', 'macth ='));
    await page.locator('.editor mark').waitFor();
  },
  games: (_, go) => go('games', '.chart'),
  async 'sheet-preview'(page) {
    await importRecords(
      page,
      ['Date,Red,Blue,Notes\n2026-09-25,236,166,close\n2026-09-26,181,301\n'],
      'dialog strong',
    );
  },
  async sheets(page) {
    await page.locator('dialog .primary').click();
    await page.locator('.sheet-name').first().waitFor();
  },
  'home-again': (_, go) => go('', '.game-list'),
};

export async function visitScenes(page: Page, address: string, look: (scene: string) => Promise<void>) {
  const go: Go = async (path, readyWhen) => {
    await page.goto('about:blank');
    await page.goto(`${address}#/${path}`);
    await page.locator(readyWhen).first().waitFor({ state: 'attached' });
  };
  for (const [name, reach] of Object.entries(scenes)) {
    await reach(page, go);
    await look(name);
  }
}
