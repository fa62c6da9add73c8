// The WebAssembly build against the native one. Numbers are compared exactly, to the last bit.
import type { Engine } from '#engine/engine.mjs';
import { expect, test, type Page } from '@playwright/test';
import { isKnownAnswer, knownQuestion } from '../src/engine/known-answer';
import type { Answer, Operation, Reply, Request } from '../src/engine/protocol';
import { engineFolder } from '../tools/paths';
import { hostFolder, type StaticHost } from '../tools/static-host';
import { example, native } from './support/native';

let host: StaticHost;
let page: Page;

// The engine alone, in a bare page.
test.beforeAll(async ({ browser }) => {
  host = await hostFolder(engineFolder);
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${host.port}/engine.mjs`);
  await page.evaluate(`import(location.href)
    .then((loader) => loader.default({ host: { progress() {}, loadTable: () => false, saveTable() {} } }))
    .then((engine) => void (window.engine = engine))`);
});

test.afterAll(async () => {
  await page.close();
  await host.close();
});

/** Asks both builds, and gives the answer on which they agree. An error or an empty answer fails. */
async function askBoth<Op extends Operation>(op: Op, request: Request<Op>): Promise<Answer<Op>> {
  const line = JSON.stringify({ op, ...request });
  const text = await page.evaluate((json) => {
    const { engine } = window as unknown as { engine: Engine };
    const bytes = new TextEncoder().encode(json);
    const message = engine._malloc(bytes.length);
    engine.HEAPU8.set(bytes, message);
    return engine.UTF8ToString(engine._rollwise_answer(message, bytes.length));
  }, line);
  const reply = JSON.parse(text) as Reply;
  expect(reply.error).toBeUndefined();
  expect(Object.keys(reply.answer ?? {})).not.toEqual([]);
  expect(reply).toStrictEqual(JSON.parse(native(['engine'], {}, `${line}\n`)));
  return reply.answer as Answer<Op>;
}

// The first is published, and the others were computed separately.
const worths = { yahtzee: 254.5877287345, yacht: 166.9550677046, crag: 149.8475932316 };

for (const [rules, worth] of Object.entries(worths)) {
  test(`the worth of ${rules}, its odds and its description`, async () => {
    expect((await askBoth('solve', { rules })).expected).toBeCloseTo(worth, 9);
    const described = await askBoth('rules', { rules });
    const { outcomes } = await askBoth('odds', { rules, throws: 2 });
    expect(outcomes).toHaveLength(described.kind === 'card' ? described.boxes.length : -1);
  });
}

test('the known answer that the app checks at its start', async () => {
  expect(isKnownAnswer((await askBoth('solve', knownQuestion)).expected)).toBe(true);
});

test('advice for the mean, a target and an opponent', async () => {
  const upper = { ones: 2, twos: 6, threes: 9, fours: 12 };
  const card = { ...upper, yahtzee: 50, chance: 21, 'full-house': 0, 'small-straight': 30 };
  const question = { rules: 'yahtzee', roll: '24455', rolls_left: 1, card };
  for (const aim of [{}, { target: 350, extra: 100 }, { opponent: card }]) {
    // 17 keeps and 5 open boxes.
    expect((await askBoth('advise', { ...question, ...aim })).options).toHaveLength(22);
  }
});

for (const rules of ['uva10149', 'yahtzee', 'yatzy']) {
  test(`the best cards of ${rules}`, async () => {
    const { text } = await askBoth('generate', { rules, games: 12, kind: 'edge', seed: 7 });
    expect((await askBoth('best', { rules, rolls: text })).shown).toHaveLength(12);
  });
}

test('a review', async () => {
  const { players } = await askBoth('review', { record: example('game.txt') });
  expect(players[0]?.total).toBe(284);
});

test('a seed means the same dice, and a bot the same moves', async () => {
  const record = 'rules: crag\nid: same\nplayers: Red\nbots: Red\nseed: 18446744073709551557\n';
  expect((await askBoth('advance-bots', { record })).state.over).toBe(true);
});

test('a table’s ledger, and a forecast with a recommendation', async () => {
  expect((await askBoth('open', { record: example('party/table-1.txt') })).state.players).not.toEqual([]);
  for (const rules of ['bobing', 'bobing-xiamen']) {
    const party = { rules, players: 8, tables: 12, seconds_per_throw: 10, minutes: 50, confidence: 0.95 };
    expect((await askBoth('plan', party)).recommendation?.minutes).toBe(50);
  }
});
