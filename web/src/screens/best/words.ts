import { plural, whole } from '../../app/format';
import { defineWords } from '../../app/language';

export const words = defineWords({
  lead: [
    'The highest score that rolls already thrown can make, and which round goes to which box.',
    '已经掷出的骰子最多能得几分？每一轮该填到哪一项？',
  ],
  rolls: [
    (count: number) => `Rolls: one a line, ${count} to a game`,
    (count: number) => `骰子：每行一次，每局 ${count} 行`,
  ],
  pasteRolls: ['Paste or drop rolls here', '在此粘贴或拖入骰子'],
  example: ['Show an example', '看个例子'],
  answers: ['Answers to check (optional)', '待检查的答案（可不填）'],
  pasteAnswers: ['A card or total a line', '每行一张记分卡或一个总分'],
  game: [(game: number) => `Game ${whole(game)}`, (game: number) => `第 ${game} 局`],
  round: ['Round', '轮次'],
  right: ['Right', '正确'],
  missing: ['No answer', '缺少答案'],
  malformed: ['Not a card', '格式不对'],
  impossible: ['Impossible', '不可能的得分'],
  'does-not-add-up': ['Does not add up', '合计不符'],
  'not-optimal': ['Not the best', '不是最优'],
  tally: [
    (right: number, games: number) => `${whole(right)} of ${plural(games, 'answer')} right.`,
    (right: number, games: number) => `${games} 个答案中有 ${right} 个正确。`,
  ],
  surplus: [
    (line: number) => `There are more answers than games, from line ${line}.`,
    (line: number) => `从第 ${line} 行起，答案比对局多。`,
  ],
  onlyWrong: ['Show only wrong answers', '只看错误的答案'],
  shown: [
    (from: number, to: number, of: number) => `${whole(from)}–${whole(to)} of ${whole(of)}`,
    (from: number, to: number, of: number) => `第 ${from}–${to} 局，共 ${of} 局`,
  ],
  previous: ['Previous', '上一页'],
  next: ['Next', '下一页'],
});
