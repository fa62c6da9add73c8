import type { ComponentChildren } from 'preact';
import { signed } from '../app/format';
import { words } from '../app/language';
import type { CardRules, Judged } from '../engine/protocol';
import { DiceText } from './dice';
import { MoveText } from './options';

interface Props {
  rules: CardRules;
  decision: Judged;
  /** Introduces the move. */
  label?: string;
  /** What can be done about it. */
  children?: ComponentChildren;
}

/** A move with its verdict, the better move beside it, and the reason. */
export function JudgedMove({ rules, decision, label = words.review.played, children }: Props) {
  const { round, roll, move, best, loss, verdict, reason } = decision;
  const isMistake = verdict !== 'for-the-win';
  return (
    <div class="stack tight">
      <p class="spread">
        <span>
          <strong>{words.common.round(round)}</strong> <DiceText dice={roll} />
        </span>
        <span class="judgement">
          <span class={`badge ${verdict}`}>{words.review[verdict]}</span>{' '}
          {isMistake && <strong class="bad">{signed(-loss)}</strong>}
        </span>
      </p>
      <p>
        <span class="quiet">{label}</span> <MoveText move={move} rules={rules} />
      </p>
      {isMistake && (
        <p>
          <span class="quiet">{words.review.better}</span>{' '}
          <strong>
            <MoveText move={best} rules={rules} />
          </strong>
        </p>
      )}
      <p class="quiet reason">{reason}</p>
      {children}
    </div>
  );
}
