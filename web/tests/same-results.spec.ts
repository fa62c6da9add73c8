// The WebAssembly build against the native one. Numbers are compared exactly, to the last bit.
import { expect, test } from '@playwright/test';
import { loadEngine, type Answer, type Operation, type Request } from 'rollwise';
import { isKnownAnswer, knownQuestion } from '../src/engine/known-answer';
import { example, nativeAnswer } from './support/native';

const engine = await loadEngine();

/** Asks both builds, and gives the answer on which they agree. An error or an empty answer fails. */
function askBoth<Op extends Operation>(op: Op, request: Request<Op>): Answer<Op> {
  const answer = engine.ask(op, request);
  expect(Object.keys(answer)).not.toEqual([]);
  expect(answer).toStrictEqual(nativeAnswer(op, request));
  return answer;
}

// The first is published, and the others were computed separately.
const worths = { yahtzee: 254.5877287345, yacht: 166.9550677046, crag: 149.8475932316 };

for (const [rules, worth] of Object.entries(worths)) {
  test(`the worth of ${rules}, its odds and its description`, () => {
    expect(askBoth('solve', { rules }).expected).toBeCloseTo(worth, 9);
    const described = askBoth('rules', { rules });
    const { outcomes } = askBoth('odds', { rules, throws: 2 });
    expect(outcomes).toHaveLength(described.kind === 'card' ? described.boxes.length : -1);
  });
}

test('the known answer that the app checks at its start', () => {
  expect(isKnownAnswer(askBoth('solve', knownQuestion).expected)).toBe(true);
});

test('advice for the mean, a target and an opponent', () => {
  const upper = { ones: 2, twos: 6, threes: 9, fours: 12 };
  const card = { ...upper, yahtzee: 50, chance: 21, 'full-house': 0, 'small-straight': 30 };
  const question = { rules: 'yahtzee', roll: '24455', rolls_left: 1, card };
  for (const aim of [{}, { target: 350, extra: 100 }, { opponent: card }]) {
    // 17 keeps and 5 open boxes.
    expect(askBoth('advise', { ...question, ...aim }).options).toHaveLength(22);
  }
});

for (const rules of ['uva10149', 'yahtzee', 'yatzy']) {
  test(`the best cards of ${rules}`, () => {
    const { text } = askBoth('generate', { rules, games: 12, kind: 'edge', seed: 7 });
    expect(askBoth('best', { rules, rolls: text }).shown).toHaveLength(12);
  });
}

test('a review', () => {
  const record = example('game.txt')
    .replace(', Blue', '')
    .replace(/^Blue:.*\n/gm, '');
  expect(askBoth('review', { record }).players[0]?.total).toBe(284);
});

test('a champion’s moves, and the review of a match', () => {
  const start =
    'rules: yatzy-forced\nid: same\nplayers: Red, Blue\nbots: Red, Blue\nlevel: champion\nseed: 3\n';
  const { record } = askBoth('advance-bots', { record: start });
  expect(askBoth('review', { record }).match?.bases).toMatchObject([{ round: 1, basis: 'exact' }]);
});

test('chances of winning, for two and for three', () => {
  for (const players of ['Red, Blue', 'Red, Blue, Green']) {
    const record = `rules: yatzy-forced\nplayers: ${players}\n\nRed: 11356\n`;
    const { chances = [] } = askBoth('chances', { record });
    expect(chances.reduce((sum, chance) => sum + chance, 0)).toBeCloseTo(1, 12);
  }
});

test('a chance of winning has the same basis in both builds, round after round', () => {
  const lines = example('game.txt').trimEnd().split('\n');
  const bases = [8, 12, 16].map(
    (open) => askBoth('chances', { record: lines.slice(0, -open).join('\n') }).basis,
  );
  expect(new Set(bases).size).toBeGreaterThan(1);
});

test('a seed means the same dice, and a bot the same moves', () => {
  const record = 'rules: crag\nid: same\nplayers: Red\nbots: Red\nseed: 18446744073709551557\n';
  expect(askBoth('advance-bots', { record }).state.over).toBe(true);
});

test('a learned player makes the same moves, and is trained to the same bits', () => {
  const record = 'rules: jamb\nid: same\nplayers: Red\nbots: Red\nseed: 5\n';
  expect(askBoth('advance-bots', { record }).state.over).toBe(true);
  expect(askBoth('train', { rules: 'triple-yahtzee', games: 60 }).games).toBe(60);
});

test('a table’s ledger, and a forecast with a recommendation', () => {
  expect(askBoth('open', { record: example('party/table-1.txt') }).state.players).not.toEqual([]);
  for (const rules of ['bobing', 'bobing-xiamen']) {
    const party = { rules, players: 8, tables: 12, seconds_per_throw: 10, minutes: 50, confidence: 0.95 };
    expect(askBoth('plan', party).recommendation?.minutes).toBe(50);
  }
});
