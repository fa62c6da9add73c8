import { words } from '../../app/language';
import type { CardView, Move } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { remembered } from '../../storage/preferences';
import { Awaited } from '../../ui/awaited';
import { playElsewhere } from '../../ui/command-line';
import { Dialog } from '../../ui/dialog';
import { Choice } from '../../ui/fields';
import { basisOf, Options } from '../../ui/options';

const hintsToWin = remembered('hints-to-win', false);

interface Props {
  view: CardView;
  onTake: (move: Move) => void;
  onClose: () => void;
}

export function HintDialog({ view: { record, rules, state }, onTake, onClose }: Props) {
  const hasOpponents = state.players.length > 1;
  const toWin = hasOpponents && hintsToWin.value;
  const work = useAnswer('hint', { record, to_win: toWin });
  return (
    <Dialog title={words.play.hint} onClose={onClose}>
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
            {toWin && <p class="quiet">{basisOf(advice)}</p>}
            <Options options={advice.options} remark={advice.remark} rules={rules} onTake={onTake} />
          </>
        )}
      </Awaited>
    </Dialog>
  );
}
