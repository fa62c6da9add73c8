import { useState } from 'preact/hooks';
import { nameOf } from '../../app/format';
import { words } from '../../app/language';
import { ask } from '../../engine/client';
import type { CardView } from '../../engine/protocol';
import type { OpenGame } from '../../storage/use-game';
import { Failure } from '../../ui/awaited';
import { Dialog } from '../../ui/dialog';
import { Check, Select, TextField } from '../../ui/fields';
import { PointsChips } from '../../ui/points-chips';
import type { BoxEntry } from './scorecard';

interface Props extends OpenGame<CardView> {
  entry: BoxEntry;
  onClose: () => void;
}

/** Points without dice, for the turn in play or in place of an earlier entry. */
export function EntryDialog({ view: { rules, state }, move, entry, onClose }: Props) {
  const earlier = state.turns[entry.turn ?? -1];
  const card = state.players[earlier?.player ?? state.player ?? 0]?.card ?? {};
  const [box, setBox] = useState(entry.box);
  const [hasExtra, setHasExtra] = useState(earlier?.extra !== undefined);
  const [line, setLine] = useState(earlier?.text ?? '');
  const [error, setError] = useState<unknown>();

  // The engine says whether the extra was really earned; this only spares most players the question.
  const extra = rules.joker && Object.hasOwn(card, rules.joker.box) ? rules.joker.extra : 0;

  const write = (text: string) => {
    const made = move((record) => ask('card-move', { record, text, turn: entry.turn }), setError);
    void made.then((isMade) => isMade && onClose());
  };
  const pick = (points: number) => {
    const isUnchanged =
      box.id === earlier?.box && points === earlier.points && hasExtra === (earlier.extra !== undefined);
    if (isUnchanged) onClose();
    else write(`${box.id} ${points}${hasExtra ? ` extra ${extra}` : ''}`);
  };
  const saveLine = (event: Event) => {
    event.preventDefault();
    write(line);
  };

  const boxes = rules.boxes.filter(({ id }) => id === entry.box.id || !Object.hasOwn(card, id));
  return (
    <Dialog title={earlier ? words.play.correctTitle : nameOf(box)} onClose={onClose}>
      {earlier && (
        <Select
          label={words.common.box}
          options={boxes.map((other) => [other.id, nameOf(other)])}
          value={box.id}
          onChange={(id) => setBox(boxes.find((other) => other.id === id) ?? box)}
        />
      )}
      {extra > 0 && <Check label={words.play.withExtra(extra)} checked={hasExtra} onChange={setHasExtra} />}
      <PointsChips box={box} chosen={box.id === earlier?.box ? earlier.points : undefined} onPick={pick} />
      {earlier?.roll !== undefined && (
        <>
          <p class="quiet">{words.play.dropsDice}</p>
          <form class="stack" onSubmit={saveLine}>
            <TextField label={words.play.asWritten} value={line} onChange={setLine} />
            <button class="button">{words.play.saveLine}</button>
          </form>
        </>
      )}
      {error !== undefined && <Failure error={error} />}
    </Dialog>
  );
}
