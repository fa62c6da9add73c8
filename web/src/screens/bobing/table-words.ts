import { listed, nameById, plural } from '../../app/format';
import { defineWords } from '../../app/language';
import type { Award, Ruling, TitleChange } from '../../engine/party';
import type { LadderRules } from '../../engine/rules';

export const words = defineWords({
  ready: ['Ready to throw', '准备开博'],
  next: ['Next', '下一位'],
  throw: ['Throw', '博！'],
  out: ['Die out', '出碗'],
  skip: ['Skip', '跳过'],
  callTime: ['Call time', '到点结束'],
  callTimeEffect: [
    'The game ends now, and whoever holds the champion prize keeps it.',
    '游戏立即结束，状元归当前持有者。',
  ],
  gameOver: ['Game over', '博饼结束'],
  champion: ['Champion', '状元'],
  championSoFar: ['Champion so far', '当前状元'],
  noChampion: ['Nobody yet', '虚位以待'],
  vacant: ['Vacant', '空缺'],
  toBeat: [
    (chance: string) => `${chance} of throws beat it:`,
    (chance: string) => `每次有 ${chance} 的机会超过：`,
  ],
  toClaim: [
    (chance: string) => `${chance} of throws take it:`,
    (chance: string) => `每次有 ${chance} 的机会博到：`,
  ],
  orBetter: ['or better', '或更大'],
  stock: ['Prizes left', '剩余奖品'],
  progress: [
    (round: number, throws: number) => `Round ${round} · ${plural(throws, 'throw')}`,
    (round: number, throws: number) => `第 ${round} 轮 · 已博 ${throws} 次`,
  ],
  'last-round': ['Last round', '最后一轮'],
  'last-lap': ['One more throw each', '每人再博一次'],
  'seeking-champion': ['Throwing on for a champion', '继续博状元'],
  'challenge-lap': ['One throw each to beat it', '其他人各追一次'],
  whoThrew: ['Who threw a champion roll?', '谁博到了状元？'],
  nameFirst: ['Give the player’s name first.', '请先填写玩家的名字。'],
  ledger: ['Ledger', '得奖账目'],
  cost: ['Cost', '金额'],
  story: ['The champion prize', '状元之争'],
  csv: ['Spreadsheet (CSV)', '表格（CSV）'],
  sendToHost: ['Send to the host', '发给主办人'],
  sheet: ['Rule sheet', '规则单'],
  leave: ['Leaves', '离桌'],
  comeBack: ['Comes back', '回桌'],
  newcomer: ['A new player', '新加入的玩家'],
  join: ['Joins', '加入'],
});

const moves = defineWords({
  out: ['Out of the bowl', '骰子出碗'],
  skip: ['Skipped', '跳过'],
  leaves: ['Left the table', '已离桌'],
  joins: ['Joined', '已入座'],
  end: ['Time is called', '时间到'],
  missed: [(names: string) => `Missing a turn: ${names}`, (names: string) => `${names} 停一轮`],
});

const awards = defineWords({
  won: [(prize: string) => `Wins ${prize}`, (prize: string) => `得${prize}`],
  stolen: [
    (prize: string, from: string) => `Takes ${prize} from ${from}`,
    (prize: string, from: string) => `追走 ${from} 的${prize}`,
  ],
  gone: [(prize: string) => `${prize}: none left`, (prize: string) => `${prize}已博完`],
  'by-hand': [(prize: string) => `Also wins ${prize}`, (prize: string) => `另得${prize}`],
});

const changes = defineWords({
  claimed: [() => 'Takes the champion prize', () => '夺得状元'],
  taken: [
    (rival: string) => `Takes the champion prize from ${rival}`,
    (rival: string) => `从 ${rival} 手中抢得状元`,
  ],
  'fell-short': [(rival: string) => `Does not beat ${rival}`, (rival: string) => `没能超过 ${rival}`],
  tied: [
    (rival: string) => `Ties with ${rival}, who was first`,
    (rival: string) => `与 ${rival} 一样大，先到者保持`,
  ],
  improved: [() => 'Betters their own champion roll', () => '刷新了自己的状元'],
  kept: [() => 'Their earlier roll stands', () => '仍以先前的状元为准'],
  replaced: [() => 'This roll now stands, and still leads', () => '以这次为准，仍然领先'],
  passed: [
    (rival: string) => `This roll now stands, so the prize passes to ${rival}`,
    (rival: string) => `以这次为准，状元转归 ${rival}`,
  ],
});

const reasons = defineWords({
  rank: ['', ''],
  tie: ['', ''],
  face: [' (by the face)', '（比点数）'],
  'spare-sum': [' (by the sum of the other dice)', '（比所带点数之和）'],
  'spare-high': [' (by the highest other die)', '（比所带最大的一颗）'],
});

function awardText({ prize, result, count, from }: Award, rules: LadderRules): string {
  return awards[result](`${nameById(rules.prizes, prize)}${count > 1 ? ` ×${count}` : ''}`, from?.name ?? '');
}

export function titleText({ change, before, holder, comparison }: TitleChange): string {
  const rival = change === 'passed' ? holder : before;
  return changes[change](rival?.name ?? '') + (comparison ? reasons[comparison.reason] : '');
}

/** What was thrown, or what else happened. */
export const headlineOf = (ruling: Ruling, rules: LadderRules) =>
  ruling.kind === 'roll' ? nameById(rules.ranks, ruling.rank ?? '') : moves[ruling.kind];

export function consequencesOf({ awards: won, title, missed_turns }: Ruling, rules: LadderRules): string[] {
  return [
    ...(title ? [titleText(title)] : []),
    ...won.map((award) => awardText(award, rules)),
    ...(missed_turns.length > 0 ? [moves.missed(listed(missed_turns.map(({ name }) => name)))] : []),
  ];
}
