import { useState } from 'preact/hooks';
import { signed } from '../../app/format';
import { words } from '../../app/language';
import { isDecision, type CardRules, type Decision, type Review, type Step } from '../../engine/protocol';
import { DiceText } from '../../ui/dice';
import { JudgedMove } from '../../ui/judged-move';
import { Panel, Table } from '../../ui/layout';
import { MoveText } from '../../ui/options';

export const isMistake = (step: Step): step is Decision =>
  isDecision(step) && ['inaccuracy', 'mistake', 'blunder'].includes(step.verdict);

interface Props {
  rules: CardRules;
  review: Review;
  seat: number;
  onRetry: (decision: Decision) => void;
}

function Mistake({ rules, decision, onRetry }: Props & { decision: Decision }) {
  return (
    <JudgedMove rules={rules} decision={decision}>
      <div class="actions">
        <button type="button" class="button" onClick={() => onRetry(decision)}>
          {words.review.tryAgain}
        </button>
      </div>
    </JudgedMove>
  );
}

export function Costliest(props: Props) {
  const { steps, players } = props.review;
  const own = steps.filter(({ player }) => player === props.seat);
  const costliest = (players[props.seat]?.costliest ?? [])
    .flatMap(({ step }) => steps[step] ?? [])
    .filter(isMistake);
  const isJudged = own.some(isDecision);
  const unnoted = own.filter((step) => step.throw === 0).length;
  return (
    <Panel title={words.review.costliest}>
      {!isJudged && <p class="callout">{words.review.nothingToJudge}</p>}
      {isJudged && unnoted === 0 && costliest.length === 0 && (
        <p class="callout passed">{words.review.noMistakes}</p>
      )}
      <ol class="rows" hidden={costliest.length === 0}>
        {costliest.map((decision) => (
          <li key={steps.indexOf(decision)}>
            <Mistake {...props} decision={decision} />
          </li>
        ))}
      </ol>
      {isJudged && unnoted > 0 && (
        <p class="callout">
          {words.review.partlyJudged(unnoted)} {costliest.length === 0 && words.review.noMistakesNoted}
        </p>
      )}
    </Panel>
  );
}

/** One mistake at a time, in the order of play. The buttons stand above it, so that they keep their place. */
function Stepper({ mistakes, ...props }: Props & { mistakes: Decision[] }) {
  const [wanted, setWanted] = useState(0);
  const place = Math.min(wanted, mistakes.length - 1);
  const decision = mistakes[place];
  if (!decision) return null;
  const step = (label: string, by: number) => (
    <button
      type="button"
      class="button"
      disabled={!mistakes[place + by]}
      onClick={() => setWanted(place + by)}
    >
      {label}
    </button>
  );
  return (
    <>
      <div class="spread" data-repeats>
        {step(words.review.previous, -1)}
        <span>{words.review.placeAmong(place + 1, mistakes.length)}</span>
        {step(words.review.next, 1)}
      </div>
      <div aria-live="polite">
        <Mistake {...props} decision={decision} />
      </div>
    </>
  );
}

/** Every mistake in turn, and under them every move. */
export function Mistakes(props: Props) {
  const { rules, seat } = props;
  const { steps } = props.review;
  const own = steps.filter(({ player }) => player === seat);
  const mistakes = own.filter(isMistake);
  const forTheWin = own.filter(isDecision).filter(({ verdict }) => verdict === 'for-the-win');
  return (
    <Panel title={words.review.moveByMove}>
      {mistakes.length > 1 && <Stepper key={seat} {...props} mistakes={mistakes} />}
      {forTheWin.length > 0 && (
        <details>
          <summary>{words.review.movesForTheWin(forTheWin.length)}</summary>
          <ol class="rows">
            {forTheWin.map((decision) => (
              <li key={steps.indexOf(decision)}>
                <JudgedMove rules={rules} decision={decision} />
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
