// The plain questions about Bo Bing's customs. An answer is only a few lines of a rule file: what they mean
// is the engine's business.
import type { LadderRules } from '../../engine/rules';

type Keys = Record<string, string | number | boolean | string[]>;
type Wording = [english: string, chinese: string];

/** Part of a rule file. Ranks and prizes go by id. */
export interface Lines {
  remove?: string[];
  play?: Keys;
  end?: Keys;
  rank?: Record<string, Keys>;
}

export interface Question {
  id: string;
  text: Wording;
  options: [Wording, Lines][];
  /** Which option a preset has. */
  read: (rules: LadderRules) => number;
}

const rank = (rules: LadderRules, id: string) => rules.ranks.find((candidate) => candidate.id === id);

/** A question between two values of one rank's keys. */
function aboutRank(
  id: string,
  key: 'tie_breaks' | 'also' | 'sweeps' | 'match',
  values: [Wording, string[]][],
) {
  return {
    options: values.map(([text, value]): [Wording, Lines] => [text, { rank: { [id]: { [key]: value } } }]),
    read: (rules: LadderRules) =>
      values.findIndex(([, value]) => String(value) === String(rank(rules, id)?.[key])),
  };
}

const championOnly: Wording = ['Only the champion prize', '只争状元'];

export const mainQuestions: Question[] = [
  {
    id: 'no-champion',
    text: ['The prizes are gone and nobody is champion. What then?', '奖品博完了还没有状元，怎么办？'],
    options: [
      [
        ['Throw on until there is one (suggested)', '继续博，直到出状元（推荐）'],
        { end: { no_champion: 'keep-throwing' } },
      ],
      [['The prize stays vacant', '状元空缺'], { end: { no_champion: 'vacant' } }],
    ],
    read: (rules) => Number(rules.end.no_champion === 'vacant'),
  },
  {
    id: 'closing',
    text: ['When does play stop?', '什么时候结束？'],
    options: [
      [['At once, when the last prize goes', '最后一个奖品博走就结束'], { end: { then: 'stop' } }],
      [['After finishing that round', '博完这一轮再结束'], { end: { then: 'finish-round' } }],
      [['After one more throw each', '每人再博一次'], { end: { then: 'one-more-lap' } }],
    ],
    read: (rules) => ['stop', 'finish-round', 'one-more-lap'].indexOf(rules.end.then),
  },
  {
    id: 'second-roll',
    text: ['A player throws a second champion roll. Which counts?', '同一人再次博到状元，以哪次为准？'],
    options: [
      [['The better one', '以较大的为准'], { play: { champion_roll: 'best' } }],
      [['The latest, even if lower', '以最后一次为准，即使更小'], { play: { champion_roll: 'latest' } }],
    ],
    read: (rules) => Number(rules.play.champion_roll === 'latest'),
  },
];

export const furtherQuestions: Question[] = [
  {
    id: 'top',
    text: ['Which is the highest roll?', '哪个最大？'],
    options: [
      [['Golden flowers (four 4s, two 1s)', '状元插金花'], {}],
      [['Six alike', '六个相同'], { rank: { 'golden-flowers': { before: 'five-reds' } } }],
    ],
    read: (rules) => Number(rules.ranks[0]?.id !== 'golden-flowers'),
  },
  {
    id: 'six-ones',
    text: ['What are six 1s?', '六个一点算什么？'],
    options: [
      [['A rank of their own', '遍地锦，单独一级'], {}],
      [['Six blacks', '算六勃黑'], { remove: ['six-ones'] }],
    ],
    read: (rules) => Number(!rank(rules, 'six-ones')),
  },
  {
    id: 'four-reds',
    text: ['Which of two four-reds wins?', '两个四红怎么比？'],
    ...aboutRank('four-reds', 'tie_breaks', [
      [['The higher sum of the other two dice', '比另外两颗的点数之和'], ['spare-sum']],
      [['The higher single die', '先比较大的一颗'], ['spare-high']],
    ]),
  },
  {
    id: 'five-alike',
    text: ['Which of two five-alikes wins?', '两个五子登科怎么比？'],
    ...aboutRank('five-alike', 'tie_breaks', [
      [
        ['The higher odd die: 111116 beats 666665', '先比所带的一颗：111116 胜 666665'],
        ['spare-sum', 'face'],
      ],
      [
        ['The higher face: 666665 beats 111116', '先比五子的点数：666665 胜 111116'],
        ['face', 'spare-sum'],
      ],
    ]),
  },
  {
    id: 'six-blacks',
    text: ['Which of two six-blacks wins?', '两个六勃黑怎么比？'],
    ...aboutRank('six-blacks', 'tie_breaks', [
      [['The higher face', '点数大的胜'], ['face']],
      [['The first thrown', '一样大，先博到的胜'], []],
    ]),
  },
  {
    id: 'four-alike-also',
    text: ['Does four alike with 4s beside it win for them too?', '四进带四点，能带奖吗？'],
    ...aboutRank('four-alike', 'also', [
      [['No, one prize', '不带，只得四进'], []],
      [
        ['Yes, one red or two reds as well', '带一秀或二举'],
        ['two-reds', 'one-red'],
      ],
    ]),
  },
  {
    id: 'five-alike-also',
    text: ['And five alike with a 4?', '五子登科带四点呢？'],
    ...aboutRank('five-alike', 'also', [
      [championOnly, []],
      [['One red as well', '带一秀'], ['one-red']],
    ]),
  },
  {
    id: 'flowers-sweep',
    text: ['What do golden flowers win?', '状元插金花得什么？'],
    ...aboutRank('golden-flowers', 'sweeps', [
      [championOnly, []],
      [['Also the straight prizes that are left', '连剩下的对堂一起拿走'], ['straight']],
    ]),
  },
  {
    id: 'six-reds-end',
    text: ['What do six reds win?', '六勃红得什么？'],
    options: [
      [championOnly, { rank: { 'six-reds': { sweeps: false, ends_game: false } } }],
      [
        ['All that is left, and the game ends', '通吃剩余奖品，游戏结束'],
        { rank: { 'six-reds': { sweeps: true, ends_game: true } } },
      ],
    ],
    read: (rules) => Number(rank(rules, 'six-reds')?.ends_game),
  },
  {
    id: 'six-blacks-end',
    text: ['Do six blacks end the game?', '博到六勃黑就结束吗？'],
    options: [
      [['No', '不结束'], { rank: { 'six-blacks': { ends_game: false } } }],
      [['Yes', '结束'], { rank: { 'six-blacks': { ends_game: true } } }],
    ],
    read: (rules) => Number(rank(rules, 'six-blacks')?.ends_game),
  },
  {
    id: 'two-triples',
    text: ['Do two triples count as a straight?', '两组三同算对堂吗？'],
    ...aboutRank('straight', 'match', [
      [['No', '不算'], ['123456']],
      [
        ['Yes', '算'],
        ['123456', 'AAABBB'],
      ],
    ]),
  },
  {
    id: 'die-out',
    text: ['A die leaves the bowl. What then?', '骰子跳出碗外怎么办？'],
    options: [
      [['The throw is void', '本次作废'], { play: { die_out: 'void' } }],
      [['The player also misses a turn', '本次作废，并停一轮'], { play: { die_out: 'miss-turn' } }],
    ],
    read: (rules) => Number(rules.play.die_out === 'miss-turn'),
  },
];
