// The plain questions about Bo Bing's customs. An answer is only a few lines of a rule file: what they mean
// is the engine's business.
import type { words } from '../../app/language';
import type { LadderRules } from '../../engine/protocol';

type Keys = Record<string, string | number | boolean | string[]>;
type Phrase = keyof typeof words.customs;

/** Part of a rule file. Ranks and prizes go by id. */
export interface Lines {
  remove?: string[];
  play?: Keys;
  end?: Keys;
  rank?: Record<string, Keys>;
}

export interface Question {
  id: string;
  text: Phrase;
  options: [Phrase, Lines][];
  /** Which option a preset has. */
  read: (rules: LadderRules) => number;
}

const rank = (rules: LadderRules, id: string) => rules.ranks.find((candidate) => candidate.id === id);

/** A question between two values of one rank's keys. */
function aboutRank(
  id: string,
  key: 'tie_breaks' | 'also' | 'sweeps' | 'match',
  values: [Phrase, string[]][],
) {
  return {
    options: values.map(([text, value]): [Phrase, Lines] => [text, { rank: { [id]: { [key]: value } } }]),
    read: (rules: LadderRules) =>
      values.findIndex(([, value]) => String(value) === String(rank(rules, id)?.[key])),
  };
}

const goals = ['prizes-gone', 'prizes-and-champion', 'champion'] as const;

/** The answers to `untilQuestion` on which other parts of the form depend. */
export const until = { prizesGone: 0, rounds: goals.length };

export const untilQuestion: Question = {
  id: 'until',
  text: 'until',
  options: [...goals.map((goal): [Phrase, Lines] => [goal, { end: { until: goal } }]), ['rounds', {}]],
  read: (rules) => goals.indexOf(rules.end.until ?? 'prizes-gone'),
};

export const noChampionQuestion: Question = {
  id: 'no-champion',
  text: 'noChampion',
  options: [
    ['throwOn', { end: { no_champion: 'keep-throwing' } }],
    ['vacant', { end: { no_champion: 'vacant' } }],
  ],
  read: (rules) => Number(rules.end.no_champion === 'vacant'),
};

export const closingQuestion: Question = {
  id: 'closing',
  text: 'closing',
  options: [
    ['stop', { end: { then: 'stop' } }],
    ['finishRound', { end: { then: 'finish-round' } }],
    ['oneMoreLap', { end: { then: 'one-more-lap' } }],
  ],
  read: (rules) => ['stop', 'finish-round', 'one-more-lap'].indexOf(rules.end.then),
};

export const secondRollQuestion: Question = {
  id: 'second-roll',
  text: 'secondRoll',
  options: [
    ['betterRoll', { play: { champion_roll: 'best' } }],
    ['latestRoll', { play: { champion_roll: 'latest' } }],
  ],
  read: (rules) => Number(rules.play.champion_roll === 'latest'),
};

export const furtherQuestions: Question[] = [
  {
    id: 'top',
    text: 'top',
    options: [
      ['goldenFlowers', {}],
      ['sixAlike', { rank: { 'golden-flowers': { before: 'five-reds' } } }],
    ],
    read: (rules) => Number(rules.ranks[0]?.id !== 'golden-flowers'),
  },
  {
    id: 'six-ones',
    text: 'sixOnes',
    options: [
      ['ownRank', {}],
      ['sixBlacks', { remove: ['six-ones'] }],
    ],
    read: (rules) => Number(!rank(rules, 'six-ones')),
  },
  {
    id: 'four-reds',
    text: 'fourReds',
    ...aboutRank('four-reds', 'tie_breaks', [
      ['higherSum', ['spare-sum']],
      ['higherDie', ['spare-high']],
    ]),
  },
  {
    id: 'five-alike',
    text: 'fiveAlike',
    ...aboutRank('five-alike', 'tie_breaks', [
      ['oddDieFirst', ['spare-sum', 'face']],
      ['faceFirst', ['face', 'spare-sum']],
    ]),
  },
  {
    id: 'six-blacks',
    text: 'betweenSixBlacks',
    ...aboutRank('six-blacks', 'tie_breaks', [
      ['higherFace', ['face']],
      ['firstThrown', []],
    ]),
  },
  {
    id: 'four-alike-also',
    text: 'fourAlikeAlso',
    ...aboutRank('four-alike', 'also', [
      ['onePrize', []],
      ['redsAsWell', ['two-reds', 'one-red']],
    ]),
  },
  {
    id: 'five-alike-also',
    text: 'fiveAlikeAlso',
    ...aboutRank('five-alike', 'also', [
      ['championOnly', []],
      ['oneRedAsWell', ['one-red']],
    ]),
  },
  {
    id: 'flowers-sweep',
    text: 'flowersSweep',
    ...aboutRank('golden-flowers', 'sweeps', [
      ['championOnly', []],
      ['straightsAsWell', ['straight']],
    ]),
  },
  {
    id: 'six-reds-end',
    text: 'sixRedsEnd',
    options: [
      ['championOnly', { rank: { 'six-reds': { sweeps: false, ends_game: false } } }],
      ['takesAll', { rank: { 'six-reds': { sweeps: true, ends_game: true } } }],
    ],
    read: (rules) => Number(rank(rules, 'six-reds')?.ends_game),
  },
  {
    id: 'six-blacks-end',
    text: 'sixBlacksEnd',
    options: [
      ['goesOn', { rank: { 'six-blacks': { ends_game: false } } }],
      ['ends', { rank: { 'six-blacks': { ends_game: true } } }],
    ],
    read: (rules) => Number(rank(rules, 'six-blacks')?.ends_game),
  },
  {
    id: 'two-triples',
    text: 'twoTriples',
    ...aboutRank('straight', 'match', [
      ['notStraight', ['123456']],
      ['isStraight', ['123456', 'AAABBB']],
    ]),
  },
  {
    id: 'die-out',
    text: 'dieOut',
    options: [
      ['void', { play: { die_out: 'void' } }],
      ['missesTurn', { play: { die_out: 'miss-turn' } }],
    ],
    read: (rules) => Number(rules.play.die_out === 'miss-turn'),
  },
];
