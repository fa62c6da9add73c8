import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { decimal, nameById, nameOf, percent, signed, signedPercent } from '../app/format';
import { words } from '../app/language';
import type { Advice, CardRules, Move, OnBasis, Option } from '../engine/protocol';
import { DiceText } from './dice';
import { Table } from './layout';
import './options.css';

const firstShown = 5;

export const fillText = ({ box = '', points = 0, extra }: Move, rules: CardRules) =>
  words.options.score(nameById(rules.boxes, box), points) + (extra ? ` +${extra}` : '');

export function MoveText({ move, rules }: { move: Move; rules: CardRules }) {
  if (move.announce !== undefined) {
    const box = rules.boxes.find(({ id }) => id === move.announce);
    return (
      <>
        {words.options.announce(box ? nameOf(box.row ?? box) : move.announce)}
        {move.keep !== undefined && (
          <>
            {' '}
            · <MoveText move={{ keep: move.keep }} rules={rules} />
          </>
        )}
      </>
    );
  }
  if (move.keep === undefined) return <>{fillText(move, rules)}</>;
  if (move.keep === '') return <>{words.options.keepNone}</>;
  return (
    <>
      {words.options.keep} <DiceText dice={move.keep} />
    </>
  );
}

/** In what the options are ranked by: the chance where there is one, and otherwise points. */
function costOf(option: Option, best: Option): ComponentChildren {
  if (option.chance === best.chance && option.loss === best.loss) {
    return <span class="good">{words.options.best}</span>;
  }
  if (option.chance === undefined || best.chance === undefined) return signed(-option.loss, 2);
  return signedPercent(option.chance - best.chance, 2);
}

/** What a chance of winning rests on, as a word with a tap for more. With no basis, advice is for the mean. */
export function Basis({ basis, basis_text }: OnBasis) {
  if (basis === undefined) return <p class="quiet">{words.options.forMeanInstead}</p>;
  return (
    <details class="basis quiet">
      <summary>{words.bases[basis]}</summary>
      {words.options.basis(basis_text ?? '')}
    </details>
  );
}

interface Props {
  advice: Advice;
  rules: CardRules;
  heading?: string;
  /** The reason is then why the best move beats this one. */
  rival?: Option;
  /** Makes each move a button. */
  onTake?: (option: Option) => void;
}

/** The best move as an instruction, and what each of the others costs. */
export function Options(props: Props) {
  const { advice, rules, heading = words.options.bestMove, rival, onTake } = props;
  const { options, remark, exact } = advice;
  const [showsAll, setShowsAll] = useState(false);
  const [best] = options;
  if (!best) return null;
  const hasChances = best.chance !== undefined;
  const move = (option: Option) => {
    const text = <MoveText move={option} rules={rules} />;
    if (!onTake) return text;
    return (
      <button type="button" class="take" onClick={() => onTake(option)}>
        {text}
      </button>
    );
  };
  const row = (option: Option) => [
    move(option),
    ...(option.chance === undefined ? [] : [<strong>{percent(option.chance, 2)}</strong>]),
    decimal(option.expected, hasChances ? 1 : 2),
    costOf(option, best),
  ];
  const { chance } = words.common;
  const expected = exact ? words.common.expected : words.common.estimate;
  return (
    <>
      <p class="instruction" role="status">
        <span>{heading}</span>
        <strong>{move(best)}</strong>
      </p>
      {options.length > 1 && <p class="reason">{(rival ?? best).reason}</p>}
      {remark && <p>{remark}</p>}
      <Table
        label={words.options.options}
        head={[words.options.move, ...(hasChances ? [chance] : []), expected, words.options.cost]}
        rows={options.slice(0, showsAll ? undefined : firstShown).map(row)}
      />
      {!showsAll && options.length > firstShown && (
        <button type="button" class="button" onClick={() => setShowsAll(true)}>
          {words.options.showAll(options.length)}
        </button>
      )}
    </>
  );
}
