import { useState } from 'preact/hooks';
import { decimal, nameById, percent, signed } from '../app/format';
import { defineWords } from '../app/language';
import type { CardRules } from '../engine/rules';
import type { Move, Option } from '../engine/solve';
import { DiceText } from './dice';
import { Table } from './layout';
import { common } from './words';

const words = defineWords({
  keep: ['Keep', '保留'],
  keepNone: ['Throw all again', '全部重掷'],
  score: [
    (box: string, points: number) => `${box} for ${points}`,
    (box: string, points: number) => `${box}记 ${points} 分`,
  ],
  options: ['Options, best first', '各种选择，从优到劣'],
  move: ['Move', '走法'],
  cost: ['Cost', '损失'],
  best: ['best', '最佳'],
  bestMove: ['Best move', '最佳走法'],
  showAll: [(count: number) => `Show all ${count} options`, (count: number) => `显示全部 ${count} 种选择`],
});

const firstShown = 5;

export function MoveText({ move, rules }: { move: Move; rules: CardRules }) {
  if (move.keep === '') return <>{words.keepNone}</>;
  if (move.keep !== undefined) {
    return (
      <>
        {words.keep} <DiceText dice={move.keep} />
      </>
    );
  }
  const extra = move.extra ? ` +${move.extra}` : '';
  return <>{words.score(nameById(rules.boxes, move.box ?? ''), move.points ?? 0) + extra}</>;
}

/** The best move as an instruction, and what each of the others costs. */
export function Options({ options, rules }: { options: Option[]; rules: CardRules }) {
  const [showsAll, setShowsAll] = useState(false);
  const [best] = options;
  if (!best) return null;
  const hasChances = best.chance !== undefined;
  const row = (option: Option) => [
    <MoveText move={option} rules={rules} />,
    ...(option.chance === undefined ? [] : [<strong>{percent(option.chance, 2)}</strong>]),
    decimal(option.expected, hasChances ? 1 : 2),
    option.loss === 0 ? <span class="good">{words.best}</span> : signed(-option.loss, 2),
  ];
  return (
    <>
      <p class="instruction" role="status">
        <span>{words.bestMove}</span>
        <strong>
          <MoveText move={best} rules={rules} />
        </strong>
      </p>
      <Table
        label={words.options}
        head={[words.move, ...(hasChances ? [common.chance] : []), common.expected, words.cost]}
        rows={options.slice(0, showsAll ? undefined : firstShown).map(row)}
      />
      {!showsAll && options.length > firstShown && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          {words.showAll(options.length)}
        </button>
      )}
    </>
  );
}
