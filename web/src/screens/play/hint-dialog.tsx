import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { CardView, Move } from '../../engine/protocol';
import { useAdvice } from '../../engine/use-answer';
import { remembered } from '../../storage/preferences';
import { Awaited } from '../../ui/awaited';
import { playElsewhere } from '../../ui/command-line';
import { Dialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { Basis, Options } from '../../ui/options';

const hintsToWin = remembered('hints-to-win', false);

interface Props {
  view: CardView;
  /** Dice that are entered and not yet noted. The best move depends on their throw, so that is asked. */
  roll?: string;
  onTake: (move: Move, throwNumber?: number) => void;
  onClose: () => void;
}

export function HintDialog({ view: { record, rules, state }, roll, onTake, onClose }: Props) {
  const hasOpponents = state.players.length > 1;
  const toWin = hasOpponents && hintsToWin.value;
  const throws = state.rerolls ?? rules.rolls;
  const [throwNumber, setThrowNumber] = useState(throws === 1 && roll ? 1 : undefined);
  const isKnown = roll === undefined || throwNumber !== undefined;
  const work = useAdvice('hint', isKnown ? { record, to_win: toWin, roll, throw: throwNumber } : undefined);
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
            <Options
              options={advice.options}
              remark={advice.remark}
              rules={rules}
              onTake={(move) => onTake(move, throwNumber)}
            />
          </>
        )}
      </Awaited>
    </Dialog>
  );
}
