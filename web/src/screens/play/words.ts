import { plural } from '../../app/format';
import { defineWords } from '../../app/language';

export const words = defineWords({
  progress: [
    (round: number, of: number) => `Round ${round} of ${of}`,
    (round: number, of: number) => `第 ${round} 轮，共 ${of} 轮`,
  ],
  scorecard: ['Scorecard', '记分卡'],
  bot: ['bot', '电脑'],
  score: [
    (points: string, box: string) => `Score ${points} in ${box}`,
    (points: string, box: string) => `在${box}记 ${points} 分`,
  ],
  enterPoints: [(box: string) => `Enter points for ${box}`, (box: string) => `直接填写${box}的得分`],
  correct: [
    (name: string, box: string, points: number) => `${name}, ${box}: ${points}. Correct it`,
    (name: string, box: string, points: number) => `${name}，${box}：${points} 分。点按可修改`,
  ],
  turn: ['This turn', '本回合'],
  tapDice: ['Tap in the dice, or a box for points only.', '点选骰子，或点记分项直接填分。'],
  keepOrScore: ['Hold dice and tap in the rest, or score.', '保留骰子并输入其余的，或记分。'],
  holdOrScore: ['Hold dice and roll again, or score.', '保留骰子后再掷，或记分。'],
  mustScore: ['Pick a box.', '请选一项记分。'],
  rollFirst: ['Roll the dice.', '请掷骰。'],
  newDice: ['Tap in the new dice.', '请输入重掷的骰子。'],
  botPlaying: ['The bot is playing.', '电脑正在思考。'],
  rerolls: [(count: number) => `${plural(count, 'reroll')} left`, (count: number) => `还可重掷 ${count} 次`],
  roll: ['Roll', '掷骰'],
  rollAgain: [
    (count: number) => `Roll ${plural(count, 'die', 'dice')}`,
    (count: number) => `重掷 ${count} 颗`,
  ],
  hint: ['Hint', '提示'],
  lastTurn: [
    (name: string, points: number, box: string) => `${name} scored ${points} in ${box}`,
    (name: string, points: number, box: string) => `${name} 在${box}记了 ${points} 分`,
  ],
  withExtra: [
    (points: number) => `It also earned the extra ${points}`,
    (points: number) => `同时获得额外奖励 ${points} 分`,
  ],
  correctTitle: ['Correct an entry', '修改记分'],
  dropsDice: [
    'Changing the points here drops the dice noted for that turn.',
    '在这里改分数会去掉该回合记录的骰子。',
  ],
  asWritten: ['Or mend the turn as the record has it', '也可以直接修改该回合的记录'],
  saveLine: ['Save', '保存'],
  wins: [(name: string) => `${name} wins`, (name: string) => `${name} 获胜`],
  tie: [(names: string) => `A tie: ${names}`, (names: string) => `并列第一：${names}`],
  finalScore: [(points: number) => plural(points, 'point'), (points: number) => `${points} 分`],
  gameOver: ['Game over', '对局结束'],
  reviewGame: ['Review the game', '复盘这一局'],
  playAgain: ['Play again', '再来一局'],
});
