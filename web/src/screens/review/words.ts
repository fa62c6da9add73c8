import { decimal, plural, signed } from '../../app/format';
import { defineWords } from '../../app/language';

export const words = defineWords({
  backToGame: ['Scorecard', '记分卡'],
  course: ['Expected final score', '期望总分的走势'],
  courseAbout: [
    'It moves with every throw and every choice. Red dots are mistakes: tap one to try that move again.',
    '每一掷、每一步都会改变它。红点是失误，点一下可以重走那一步。',
  ],
  rounds: ['Rounds played', '已玩轮数'],
  account: ['Luck and skill', '运气与技术'],
  par: ['Par', '基准分'],
  luck: ['Luck', '运气'],
  errors: ['Errors', '失误'],
  other: ['Unnoted', '未记录'],
  accountAbout: [
    'Par is what perfect play scores on average. Luck is what the dice added, and errors are what the choices gave away.',
    '基准分是每步都走最佳时的平均得分；运气是骰子带来的增减；失误是选择不当丢掉的分。',
  ],
  otherAbout: [
    'Turns without dice, and bonus throws, count as neither.',
    '没有记录骰子的回合和加掷，不算运气也不算失误。',
  ],
  rank: ['How good is this total?', '这个总分有多好？'],
  percentile: [
    (share: number) => `It beats ${decimal(share, 0)}% of perfectly played games.`,
    (share: number) => `胜过 ${decimal(share, 0)}% 的最佳策略对局。`,
  ],
  mistakes: ['Mistakes', '失误'],
  noMistakes: [
    'No mistakes: every noted move was the best, or close to it.',
    '没有失误：记录下的每一步都是最佳或接近最佳。',
  ],
  played: ['Played:', '实战：'],
  better: ['Better:', '更好：'],
  tryAgain: ['Try that move again', '重走这一步'],
  showAnswer: ['Show the answer', '看答案'],
  best: ['Best', '最佳'],
  good: ['Good', '不错'],
  'for-the-win': ['For the win', '为了取胜'],
  inaccuracy: ['Inaccuracy', '欠妥'],
  mistake: ['Mistake', '错着'],
  blunder: ['Blunder', '败着'],
  forTheWin: [
    (made: string, best: string) =>
      `No mistake: it wins ${made} of the time, against ${best} for the move with most points.`,
    (made: string, best: string) => `不算失误：这样走的胜率是 ${made}，而追求最高分的走法是 ${best}。`,
  ],
  aim: [
    (box: string, chance: string) => `It scores in ${box} ${chance} of the time. `,
    (box: string, chance: string) => `有 ${chance} 的机会在${box}得分。`,
  ],
  split: [
    (now: number, later: number) => `It is worth ${signed(now)} this turn and ${signed(later)} later.`,
    (now: number, later: number) => `本回合 ${signed(now)} 分，之后 ${signed(later)} 分。`,
  ],
  everyMove: ['Every move', '全部走法'],
  round: ['Round', '轮次'],
  move: ['Move', '走法'],
  hindsight: ['The best card in hindsight', '事后最佳记分'],
  hindsightAbout: [
    (more: number) =>
      more === 0
        ? 'The same final rolls could not have scored more.'
        : `The same final rolls could have scored ${more} more.`,
    (more: number) =>
      more === 0 ? '同样的骰子，已经无法得到更高的分数。' : `同样的骰子，最多还能多得 ${more} 分。`,
  ],
  noHindsight: [
    'This needs a full card with the dice of every turn.',
    '需要填满记分卡，且每回合都记录了骰子。',
  ],
  situation: [
    (rerolls: number, points: number) =>
      `${plural(rerolls, 'reroll')} left · ${plural(points, 'point')} so far`,
    (rerolls: number, points: number) => `还可重掷 ${rerolls} 次 · 已得 ${points} 分`,
  ],
  upper: [
    (sum: number, of: number) => `upper boxes ${sum}/${of}`,
    (sum: number, of: number) => `上区 ${sum}/${of}`,
  ],
  rollRest: ['Keep these and roll the rest', '保留所选，重掷其余'],
  orScore: ['Score it in a box', '直接记分'],
  found: ['That is the best move.', '答对了，这就是最佳走法。'],
  stillCosts: [
    (loss: number) => `That gives away ${decimal(loss, 2)} points. Try another.`,
    (loss: number) => `这样走会损失 ${decimal(loss, 2)} 分，再试试。`,
  ],
});
