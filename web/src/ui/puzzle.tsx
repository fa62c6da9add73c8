// A position to find the best move in, with the answer hidden.
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { decimal, gainOf, nameById, nameOf, signed } from '../app/format';
import { words } from '../app/language';
import type { Advice, CardRules, Move, Option, RulesSource, Situation } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { Awaited } from './awaited';
import { BoxGrid } from './box-grid';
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
    threshold !== undefined &&
      !rules.columns &&
      words.review.upper(position.upper ?? position.columns?.[0]?.upper ?? 0, threshold),
    position.announced !== undefined && words.play.announced(nameById(rules.boxes, position.announced)),
    position.joker_scored &&
      joker?.extra &&
      words.review.extrasOn(nameById(rules.boxes, joker.box), joker.extra),
  ];
  return <p class="quiet">{facts.filter(Boolean).join(' · ')}</p>;
}

/** What each column is still waiting for. */
function footOf({ rules, situation: { position, threshold } }: Props): [string, string[]][] {
  const columns = position.columns ?? [];
  const spreads = columns.map(({ difference = 0, factor }) =>
    [difference !== 0 && signed(difference, 0), factor && `×${factor}`].filter(Boolean).join(' '),
  );
  const uppers = columns.map(({ upper = 0 }) => `${upper}/${threshold ?? 0}`);
  return [
    ...(rules.bonus ? [[words.common.bonus, uppers] as [string, string[]]] : []),
    ...(rules.spread ? [[words.common.spread, spreads] as [string, string[]]] : []),
  ];
}

/** An announcement is an answer, whatever is kept with it. */
const decideAlike = (move: Move, other: Move | undefined) =>
  move.announce === other?.announce &&
  (move.announce !== undefined || (move.keep === other?.keep && move.box === other?.box));

function Choosing({ advice, ...props }: Props & { advice: Advice }) {
  const { options } = advice;
  const { rules, situation, tempting, onAnswer, children } = props;
  const { roll, position } = situation;
  const [held, setHeld] = useState<number[]>([]);
  const [tried, setTried] = useState<Option>();
  const [gaveUp, setGaveUp] = useState(false);
  const keep = options.find((option) => decideAlike(option, { keep: heldDice(roll, held) }));
  const mayKeep = options.some((option) => option.keep !== undefined && option.announce === undefined);
  const announcements = rules.boxes.flatMap((box) =>
    options
      .filter(({ announce }) => announce === box.id)
      .map((option) => ({ option, name: nameOf(box.row ?? box) })),
  );
  const isSolved = tried?.loss === 0;
  const isOpen = !isSolved && !gaveUp && !(tried && onAnswer);
  const choose = (option: Option | undefined) => {
    setTried(option);
    if (option) onAnswer?.(option);
  };
  // The options are asked for anew in another language, so they are found again by their moves.
  const rivalMove = tried && !isSolved ? tried : tempting;
  const rival = options.find((option) => decideAlike(option, rivalMove));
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
            {/* In card order, which gives nothing away. */}
            <BoxGrid
              rules={rules}
              foot={footOf(props)}
              buttonOf={({ id }) => {
                const fill = options.find(({ box }) => box === id);
                if (!position.open?.includes(id)) return undefined;
                return { content: fill ? gainOf(fill) : '', onClick: fill && (() => choose(fill)) };
              }}
            />
          </fieldset>
          {announcements.length > 0 && (
            <fieldset class="field">
              <legend>{words.review.orAnnounce}</legend>
              <div class="actions">
                {announcements.map(({ option, name }) => (
                  <button key={option.announce} type="button" class="button" onClick={() => choose(option)}>
                    {name}
                  </button>
                ))}
              </div>
            </fieldset>
          )}
          {!onAnswer && (
            <button type="button" class="button" onClick={() => setGaveUp(true)}>
              {words.review.showAnswer}
            </button>
          )}
        </>
      ) : (
        <Options advice={advice} rules={rules} rival={rival} />
      )}
    </>
  );
}

export function Puzzle(props: Props) {
  const { position, roll, rolls_left } = props.situation;
  const work = useAnswer('advise', { rules: props.source, ...position, roll, rolls_left, reasons: true });
  return (
    <Awaited work={work} keepsLatest>
      {(advice) => <Choosing {...props} advice={advice} />}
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
