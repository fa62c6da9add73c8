// A position to find the best move in, with the answer hidden.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { decimal, gainOf, nameById, nameOf } from '../app/format';
import { words } from '../app/language';
import type { CardRules, Move, Option, RulesSource, Situation } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { Awaited } from './awaited';
import { Dialog } from './dialog';
import { Hand, heldDice } from './hand';
import { MoveText, Options } from './options';

interface Props {
  source: RulesSource;
  rules: CardRules;
  situation: Situation;
  /** A right answer is told why this move is worse. */
  tempting?: Move;
  /** With this, the first answer stands. Without it, the player may go on trying. */
  onAnswer?: (option: Option) => void;
  /** Stands beside the verdict on the answer. */
  children?: ComponentChildren;
}

function Standing({ rules, situation }: Props) {
  const { round, rolls_left, position, threshold } = situation;
  const { joker } = rules;
  const facts = [
    words.play.progress(round, rules.rounds),
    words.review.rerollsLeft(rolls_left),
    position.saved !== undefined && words.review.inHand(position.saved),
    threshold !== undefined && words.review.upper(position.upper ?? 0, threshold),
    position.joker_scored &&
      joker?.extra &&
      words.review.extrasOn(nameById(rules.boxes, joker.box), joker.extra),
  ];
  return <p class="quiet">{facts.filter(Boolean).join(' · ')}</p>;
}

function Choosing({ options, ...props }: Props & { options: Option[] }) {
  const { rules, situation, tempting, onAnswer, children } = props;
  const { roll, position } = situation;
  const [held, setHeld] = useState<number[]>([]);
  const [tried, setTried] = useState<Option>();
  const [gaveUp, setGaveUp] = useState(false);
  const keep = options.find((option) => option.keep === heldDice(roll, held));
  const mayKeep = options.some((option) => option.keep !== undefined);
  const isSolved = tried?.loss === 0;
  const isOpen = !isSolved && !gaveUp && !(tried && onAnswer);
  const choose = (option: Option | undefined) => {
    setTried(option);
    if (option) onAnswer?.(option);
  };
  // The options are asked for anew in another language, so they are found again by their moves.
  const rivalMove = tried && !isSolved ? tried : tempting;
  const rival = options.find((option) => option.keep === rivalMove?.keep && option.box === rivalMove?.box);
  const costs = onAnswer ? words.review.costs : words.review.stillCosts;

  return (
    <>
      <div class="tray">
        <Standing {...props} />
        <Hand dice={roll} held={held} onHold={isOpen && mayKeep ? setHeld : undefined} />
        {isOpen && mayKeep && <p>{words.review.tapToKeep}</p>}
        {isOpen && mayKeep && (
          <button type="button" class="button primary" disabled={!keep} onClick={() => choose(keep)}>
            {held.length === 0 ? words.options.keepNone : words.review.rollRest}
          </button>
        )}
      </div>
      <div class="spread">
        <div role="status">
          {tried && !gaveUp && (
            <p class={isSolved ? 'callout passed' : 'callout'}>
              <strong>
                <MoveText move={tried} rules={rules} />
              </strong>
              <br />
              {isSolved ? words.review.found : costs(decimal(tried.loss, 1))}
            </p>
          )}
        </div>
        {!isOpen && children}
      </div>
      {isOpen ? (
        <>
          <fieldset class="field">
            <legend>{mayKeep ? words.review.orScore : words.review.pickBox}</legend>
            <div class="box-grid">
              {/* In card order, which gives nothing away. */}
              {rules.boxes
                .filter(({ id }) => position.open?.includes(id))
                .map((box) => {
                  const fill = options.find((option) => option.box === box.id);
                  return (
                    <button key={box.id} type="button" disabled={!fill} onClick={() => choose(fill)}>
                      <span>{nameOf(box)}</span> <strong>{fill && gainOf(fill)}</strong>
                    </button>
                  );
                })}
            </div>
          </fieldset>
          {!onAnswer && (
            <button type="button" class="button" onClick={() => setGaveUp(true)}>
              {words.review.showAnswer}
            </button>
          )}
        </>
      ) : (
        <Options options={options} rules={rules} rival={rival} />
      )}
    </>
  );
}

export function Puzzle(props: Props) {
  const { position, roll, rolls_left } = props.situation;
  const work = useAnswer('advise', { rules: props.source, ...position, roll, rolls_left, reasons: true });
  return (
    <Awaited work={work} keepsLatest>
      {({ options }) => <Choosing {...props} options={options} />}
    </Awaited>
  );
}

export function RetryDialog({ onClose, ...puzzle }: Props & { onClose: () => void }) {
  return (
    <Dialog title={words.review.tryAgain} onClose={onClose}>
      <Puzzle {...puzzle} />
    </Dialog>
  );
}
