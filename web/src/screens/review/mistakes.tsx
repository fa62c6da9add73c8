import { useState } from 'preact/hooks';
import { nameById, percent, signed } from '../../app/format';
import { words } from '../../app/language';
import {
  isDecision,
  type CardRules,
  type Decision,
  type Reason,
  type Review,
  type Step,
} from '../../engine/protocol';
import { DiceText } from '../../ui/dice';
import { Panel, Table } from '../../ui/layout';
import { MoveText } from '../../ui/options';

export const isMistake = (step: Step): step is Decision =>
  isDecision(step) && ['inaccuracy', 'mistake', 'blunder'].includes(step.verdict);

interface MistakeProps {
  rules: CardRules;
  decision: Decision;
  reason: Reason | undefined;
  onRetry: (decision: Decision) => void;
}

function Answer({ rules, decision, reason }: Omit<MistakeProps, 'onRetry'>) {
  const aim =
    reason?.aim && words.review.aim(nameById(rules.boxes, reason.aim), percent(reason.aim_chance ?? 0, 0));
  return (
    <div class="callout passed">
      <p>
        <strong>{words.review.better}</strong> <MoveText move={decision.best} rules={rules} />
      </p>
      {reason && (
        <p class="quiet">
          {aim}
          {words.review.split(signed(reason.gain_now), signed(reason.gain_later))}
        </p>
      )}
    </div>
  );
}

function Played({ rules, decision }: Pick<MistakeProps, 'rules' | 'decision'>) {
  return (
    <p class="actions">
      <DiceText dice={decision.roll} />
      <span>
        <span class="quiet">{words.review.played}</span> <MoveText move={decision.move} rules={rules} />
      </span>
    </p>
  );
}

function Mistake(props: MistakeProps) {
  const { rules, decision, onRetry } = props;
  const [showsAnswer, setShowsAnswer] = useState(false);
  return (
    <li class="stack tight">
      <p class="spread">
        <span>
          <strong>{words.common.round(decision.round)}</strong>{' '}
          <span class={`badge ${decision.verdict}`}>{words.review[decision.verdict]}</span>
        </span>
        <strong class="bad">{signed(-decision.loss)}</strong>
      </p>
      <Played rules={rules} decision={decision} />
      <div class="actions">
        <button type="button" class="button" onClick={() => onRetry(decision)}>
          {words.review.tryAgain}
        </button>
        <button
          type="button"
          class="link quiet"
          aria-expanded={showsAnswer}
          onClick={() => setShowsAnswer(!showsAnswer)}
        >
          {words.review.showAnswer}
        </button>
      </div>
      {showsAnswer && <Answer {...props} />}
    </li>
  );
}

interface Props {
  rules: CardRules;
  review: Review;
  seat: number;
  onRetry: (decision: Decision) => void;
}

/** The costliest first, and under them every move in order. */
export function Mistakes({ rules, review: { steps, players }, seat, onRetry }: Props) {
  const own = steps.filter(({ player }) => player === seat);
  const mistakes = own.filter(isMistake).sort((a, b) => b.loss - a.loss);
  const isJudged = own.some(isDecision);
  const unnoted = own.filter((step) => step.throw === 0).length;
  const forTheWin = own.filter(isDecision).filter(({ verdict }) => verdict === 'for-the-win');
  return (
    <Panel title={words.review.mistakes}>
      {!isJudged && <p class="callout">{words.review.nothingToJudge}</p>}
      {isJudged && unnoted > 0 && (
        <p class="callout">
          {words.review.partlyJudged(unnoted)} {mistakes.length === 0 && words.review.noMistakesNoted}
        </p>
      )}
      {isJudged && unnoted === 0 && mistakes.length === 0 && (
        <p class="callout passed">{words.review.noMistakes}</p>
      )}
      <ol class="rows" hidden={mistakes.length === 0}>
        {mistakes.map((decision) => (
          <Mistake
            key={steps.indexOf(decision)}
            rules={rules}
            decision={decision}
            reason={players[seat]?.costliest.find(({ step }) => steps[step] === decision)}
            onRetry={onRetry}
          />
        ))}
      </ol>
      {forTheWin.length > 0 && (
        <details>
          <summary>{words.review.movesForTheWin(forTheWin.length)}</summary>
          <ol class="rows">
            {forTheWin.map((decision) => (
              <li key={steps.indexOf(decision)} class="stack tight">
                <strong>{words.common.round(decision.round)}</strong>
                <Played rules={rules} decision={decision} />
                <p class="quiet">
                  {words.review.forTheWin(
                    percent(decision.chance ?? 0, 2),
                    percent(decision.best_chance ?? 0, 2),
                  )}
                </p>
              </li>
            ))}
          </ol>
        </details>
      )}
      <details>
        <summary>{words.review.everyMove}</summary>
        <Table
          label={words.review.everyMove}
          head={[
            words.review.round,
            words.common.dice,
            words.review.move,
            words.review.luck,
            words.review.errors,
          ]}
          textColumns={3}
          rows={own.map((step) => [
            step.round,
            step.roll && <DiceText dice={step.roll} />,
            step.move && <MoveText move={step.move} rules={rules} />,
            step.luck !== null && signed(step.luck),
            isDecision(step) && step.loss > 0 && <span class="bad">{signed(-step.loss)}</span>,
          ])}
        />
      </details>
    </Panel>
  );
}
