import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { CardView, Move } from '../../engine/protocol';
import { useAdvice } from '../../engine/use-answer';
import { remembered } from '../../storage/preferences';
import { AnnouncedChoice } from '../../ui/announced-choice';
import { Awaited } from '../../ui/awaited';
import { playElsewhere } from '../../ui/command-line';
import { Dialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { Basis, Options } from '../../ui/options';
import type { DiceInHand } from './dice-in-hand';

const hintsToWin = remembered('hints-to-win', false);

interface Props {
  view: CardView;
  /** Its final dice are entered and not yet noted. The best move depends on their throw, so that is asked. */
  hand: DiceInHand;
  onTake: (move: Move, throwNumber?: number) => void;
  onClose: () => void;
}

export function HintDialog({ view: { record, rules, state }, hand, onTake, onClose }: Props) {
  const roll = hand.finalDice;
  const hasOpponents = state.players.length > 1;
  const toWin = hasOpponents && hintsToWin.value;
  const throws = state.rerolls ?? state.rolls ?? rules.rolls;
  const [throwNumber, setThrowNumber] = useState(throws === 1 && roll ? 1 : undefined);
  const isKnown = roll === undefined || throwNumber !== undefined;
  const isLaterThrow = (throwNumber ?? 1) > 1;
  const announced = isLaterThrow ? hand.announced : undefined;
  const work = useAdvice(
    'hint',
    isKnown ? { record, to_win: toWin, roll, throw: throwNumber, announced } : undefined,
  );
  return (
    <Dialog title={words.play.hint} onClose={onClose}>
      {roll && throws > 1 && (
        <Choice
          label={words.play.whichThrowNow}
          options={Array.from({ length: throws }, (_, index) => [index + 1, String(index + 1)])}
          value={throwNumber}
          onChange={setThrowNumber}
        />
      )}
      {isLaterThrow && (
        <AnnouncedChoice
          rules={rules}
          card={state.players[state.player ?? 0]?.card ?? {}}
          value={announced}
          onChange={(box) => hand.handle({ announced: box })}
        />
      )}
      {hasOpponents && (
        <Choice
          label={words.advice.goal}
          options={[
            [false, words.advice.mean],
            [true, words.advice.opponent],
          ]}
          value={toWin}
          onChange={(chosen) => (hintsToWin.value = chosen)}
        />
      )}
      <Awaited work={work} command={playElsewhere(record)}>
        {(advice) => (
          <>
            {toWin && <Basis {...advice} />}
            <Options advice={advice} rules={rules} onTake={(move) => onTake(move, throwNumber)} />
          </>
        )}
      </Awaited>
    </Dialog>
  );
}
