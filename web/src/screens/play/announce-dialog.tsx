import { gainOf, nameOf } from '../../app/format';
import { words } from '../../app/language';
import type { CardMove } from '../../engine/protocol';
import { Dialog } from '../../ui/dialog';
import type { Spot } from './card-cell';

/** After a first throw, a tap on a box of the announced column can mean two things. */
export function AnnounceDialog({
  box,
  cell,
  onMove,
  onClose,
}: Spot & { onMove: (move: CardMove) => void; onClose: () => void }) {
  const name = nameOf(box.row ?? box);
  return (
    <Dialog title={nameOf(box)} onClose={onClose}>
      <p>{words.play.aboutAnnouncing}</p>
      <div class="actions">
        <button type="button" class="button primary" onClick={() => onMove({ announce: box.id })}>
          {words.options.announce(name)}
        </button>
        <button type="button" class="button" onClick={() => onMove({ box: box.id })}>
          {words.play.scoreNow(gainOf(cell.fill ?? {}))}
        </button>
      </div>
    </Dialog>
  );
}
