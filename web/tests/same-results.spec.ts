// The WebAssembly build against the native one. Numbers are compared exactly, to the last bit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Engine } from '#engine/engine.mjs';
import { expect, test, type Page } from '@playwright/test';
import type { Answer, Operation, Request } from '../src/engine/protocol';
import { engineFolder, projectFolder } from '../tools/paths';
import { hostFolder, type StaticHost } from '../tools/static-host';
import { native, nativeJson } from './support/native';

const example = (name: string) => readFileSync(join(projectFolder, 'examples', name), 'utf8');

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

async function ask<Op extends Operation>(op: Op, request: Request<Op>): Promise<Answer<Op>> {
  const reply = await page.evaluate(
    (text) => {
      const { engine } = window as unknown as { engine: Engine };
      const bytes = new TextEncoder().encode(text);
      const message = engine._malloc(bytes.length);
      engine.HEAPU8.set(bytes, message);
      return engine.UTF8ToString(engine._rollwise_answer(message, bytes.length, 0));
    },
    JSON.stringify({ op, ...request }),
  );
  const { answer, error } = JSON.parse(reply) as { answer: Answer<Op>; error?: unknown };
  expect(error).toBeUndefined();
  return answer;
}

/** The command line may add keys, such as the name of the rules. */
function expectSame(answer: object, args: string[], files?: Record<string, string>) {
  expect(nativeJson(args, files)).toMatchObject({ ...answer });
}

for (const rules of ['yahtzee', 'yacht', 'crag']) {
  test(`the worth of ${rules}, and its odds`, async () => {
    expectSame(await ask('worth', { rules }), ['solve', '--rules', rules]);
    expectSame(await ask('odds', { rules }), [
      'odds',
      '--rules',
      rules,
      '--throws',
      rules === 'crag' ? '2' : '3',
    ]);
  });
}

test('advice for the mean, a target and an opponent', async () => {
  const card =
    'ones=2,twos=6,threes=9,fours=12,yahtzee=50,chance=21,full-house=0,small-straight=30,extra=100';
  const question = { rules: 'yahtzee', roll: '24455', rolls_left: 1, card };
  const args = ['advise', '24455', '--rolls-left', '1', '--card', card];
  expectSame(await ask('advise', question), args);
  expectSame(await ask('advise', { ...question, target: 350 }), [...args, '--target', '350']);
  expectSame(await ask('advise', { ...question, opponent: card }), [...args, '--opponent', card]);
});

for (const rules of ['uva10149', 'yahtzee', 'yatzy']) {
  test(`the best cards of ${rules}`, async () => {
    const rolls = native(['generate', '--rules', rules, '--games', '12', '--kind', 'edge', '--seed', '7']);
    const request = {
      rules,
      rolls,
      rolls_file: '',
      answers_file: '',
      only_wrong: false,
      first: 0,
      count: 12,
    };
    const lines = native(['best', '--rules', rules, '--json', 'rolls.txt'], { 'rolls.txt': rolls }).trim();
    expect((await ask('best', request)).shown.map(({ best }) => best)).toEqual(
      lines.split('\n').map((line): unknown => JSON.parse(line)),
    );
  });
}

test('a review', async () => {
  const record = example('game.txt');
  expectSame(await ask('review', { record }), ['review', 'game.txt'], { 'game.txt': record });
});

test('a seed means the same dice, and a bot the same moves', async () => {
  const seed = '18446744073709551557';
  let view = await ask('start', { rules: 'crag', players: ['Red'], bots: ['Red'], seed, date: '' });
  const start = view.record;
  while (!view.state.over) view = await ask('bot-move', { record: view.record, seed: 0 });
  expect(view.record).toBe(native(['play', 'game.txt'], { 'game.txt': start }, 'game.txt'));
});

test('a table’s ledger, and a forecast with a recommendation', async () => {
  const record = example('party/table-1.txt');
  expectSame((await ask('open', { record })).state, ['review', 'table.txt'], { 'table.txt': record });
  for (const rules of ['bobing', 'bobing-xiamen']) {
    const party = { rules, players: 8, tables: 12, seconds_per_throw: 10, minutes: 50, confidence: 0.95 };
    expectSame(await ask('plan', party), [
      'plan',
      '--rules',
      rules,
      '--players',
      '8',
      '--tables',
      '12',
      '--minutes',
      '50',
    ]);
  }
});
