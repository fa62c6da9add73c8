// The built package, by its own name. web/tests/same-results.spec.ts compares it with the native program.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { URL } from 'node:url';
import { compileEngine, EngineError, loadEngine, weightUrls } from 'rollwise';
import { playTurn } from '../opponent.mjs';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

const module = await compileEngine();
const engine = await loadEngine({ module });

test('the sample has its published best cards', () => {
  const { shown } = engine.ask('best', { rules: 'uva10149', rolls: read('../../examples/sample.txt') });
  assert.deepEqual(
    shown.map(({ best }) => best.total),
    [90, 327],
  );
});

test('a refusal has its code and language, and the engine goes on', () => {
  assert.throws(
    () => engine.ask('score', { rules: 'yahtzee', roll: '12347', lang: 'zh' }),
    (error) =>
      error instanceof EngineError && error.fault.code === 'dice.not-a-roll' && /点/.test(error.message),
  );
  assert.throws(() => engine.ask('dance', {}), /dance/);
  assert.equal(engine.ask('rules', { rules: 'crag' }).kind, 'card');
});

test('new games draw on the system’s randomness', () => {
  const record = () => engine.ask('start', { rules: 'yahtzee', players: ['Red'] }).record;
  assert.notEqual(record(), record());
});

test('a table saved by one engine spares the next its work, unless it is damaged', async () => {
  const saved = new Map();
  const tables = {
    load: (key, into) => saved.get(key)?.length === into.length && (into.set(saved.get(key)), true),
    save: (key, bytes) => saved.set(key, bytes.slice()),
  };
  async function solves() {
    let worked = false;
    const fresh = await loadEngine({ module, tables, onProgress: () => (worked = true) });
    assert.equal(fresh.ask('solve', { rules: 'yahtzee' }).expected.toFixed(10), '254.5877287345');
    return worked;
  }
  assert.deepEqual([await solves(), await solves()], [true, false]);
  for (const bytes of saved.values()) bytes[bytes.length >> 1] ^= 1;
  assert.equal(await solves(), true);
});

test('what a callback throws reaches the caller, and the engine goes on', async () => {
  const fresh = await loadEngine({ module, onProgress: () => assert.fail('from the callback') });
  assert.throws(() => fresh.ask('solve', { rules: 'crag' }), /from the callback/);
  assert.equal(fresh.ask('solve', { rules: 'crag' }).expected.toFixed(4), '149.8476');
});

test('the example’s opponent keeps three sixes, and stops at five', () => {
  const throws = { 5: '16616', 2: '66' };
  const { box, points } = playTurn({}, (count) => throws[count]);
  assert.deepEqual([box, points], ['yahtzee', 50]);
});

test('the example’s opponent fills a card', () => {
  let state = 1;
  const die = () => 1 + ((state = (state * 48271) % 2147483647) % 6);
  const card = {};
  for (let round = 0; round < 13; round++) {
    const { box, points } = playTurn(card, (count) => Array.from({ length: count }, die).join(''));
    card[box] = points;
  }
  assert.equal(Object.keys(card).length, 13);
});

test('the manual’s bots and opponent are within the package’s memory', () => {
  const question = { rules: 'yahtzee', card: {}, roll: '11666', rolls_left: 2 };
  assert.ok(engine.ask('advise', { ...question, level: 'beginner' }).options.length > 13);
  const [best] = engine.ask('advise', { ...question, opponent: {} }).options;
  assert.ok(best.keep === '666' && best.chance > 0.5 && best.chance < 0.6);
});

test('a language is read when it is first asked for', () => {
  assert.throws(() => engine.ask('score', { rules: 'yahtzee', roll: '12347', lang: 'de' }), /Würfel/);
});

test('a large game is advised by its shipped weights, and never by another file', async () => {
  const question = { rules: 'jamb', roll: '155566' };
  const { exact, options } = (await loadEngine({ module, onProgress: () => assert.fail('it trains') })).ask(
    'advise',
    question,
  );
  assert.ok(!exact && Math.abs(options[0].expected - 1740) < 20);
  const lost = Object.fromEntries(Object.keys(weightUrls()).map((id) => [id, import.meta.url]));
  const misled = await loadEngine({ module, weights: lost });
  assert.throws(() => misled.ask('advise', question), /could not be fetched/);
});

test('the manual shows the example as it is', () => {
  assert.ok(read('../../docs/javascript.md').includes(read('../opponent.mjs')));
});

test('the package has the project’s version', () => {
  assert.ok(read('../../CMakeLists.txt').includes(`VERSION ${JSON.parse(read('../package.json')).version} `));
});
