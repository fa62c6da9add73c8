import { decimal, percent, plural, whole } from '../../app/format';
import { defineWords } from '../../app/language';
import type { Figured } from '../../engine/plan';

export const words = defineWords({
  lead: ['How long the party will take, and what to buy.', '要博多久？该买多少奖品？'],
  party: ['Your party', '活动规模'],
  players: ['Players a table', '每桌人数'],
  tables: ['Tables', '桌数'],
  seconds: ['Seconds a throw', '每次几秒'],
  minutes: ['Minutes you have', '可用分钟数'],
  confidence: ['How sure must that be?', '要有多大把握按时结束？'],
  length: ['How long it takes', '需要多久'],
  meanMinutes: ['Minutes for a table, on average', '每桌平均分钟数'],
  slowestMinutes: ['Minutes until all are done, 95 times in 100', '九成五的把握，全部结束所需分钟数'],
  meanThrows: ['Throws for a table, on average', '每桌平均博几次'],
  noChampion: ['Tables with no champion', '没有状元的桌'],
  finished: ['The chance of being finished, by the minute', '到某一分钟时已结束的概率'],
  oneTable: ['One table', '一桌'],
  allTables: [(count: number) => `All ${count} tables`, (count: number) => `全部 ${count} 桌`],
  minutesAxis: ['Minutes', '分钟'],
  lastPrize: ['Which prize goes last', '哪个奖最后博完'],
  seats: ['Prizes to expect, by seat', '各座位的期望得奖数'],
  seat: ['Seat', '座位'],
  prizes: ['Prizes', '奖品'],
  shopping: ['Shopping list', '采购清单'],
  perTable: ['A table', '每桌'],
  inAll: ['In all', '合计'],
  cost: ['Cost', '金额'],
  exact: ['Every figure is exact.', '所有数字都是精确值。'],
  simulated: [
    (games: number) =>
      `Figures with ± come from ${plural(games, 'simulated table')} (95% interval). The rest are exact.`,
    (games: number) => `带 ± 的数字来自 ${whole(games)} 桌模拟（95% 置信区间），其余为精确值。`,
  ],
  inTime: [
    (minutes: number) => `To finish in ${minutes} minutes`,
    (minutes: number) => `要在 ${minutes} 分钟内结束`,
  ],
  ownFits: ['Your own stock finishes in time.', '按现有的奖品数量就能按时结束。'],
  noneFits: [
    'No stock is small enough: even this one runs over too often. Allow more time, call time at the tables, or do not throw on for a champion.',
    '即使奖品减到最少也常会超时。请多留些时间、到点结束，或不再加博状元。',
  ],
  yours: ['Yours', '现有'],
  recommended: ['Recommended', '建议'],
  smallest: ['Smallest', '最少'],
  allInTime: ['All tables in time', '全部按时结束'],
  useStock: ['Use this stock', '采用此数量'],
});

/** A figure, with its error if it was simulated. */
export function figure<Key extends string>(
  holder: Figured<Key>,
  key: Key,
  places: number | 'percent',
): string {
  const write = (value: number) => (places === 'percent' ? percent(value) : decimal(value, places));
  const error = (holder as Partial<Record<string, number>>)[`${key}_error`];
  if (error === undefined) return write(holder[key]);
  return `${write(holder[key])} ±${places === 'percent' ? decimal(100 * error) : decimal(error, Math.max(1, places))}`;
}
