// What a scorecard and a table have in common.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { words } from '../app/language';
import { notify } from '../app/notices';
import type { GameView } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { ofGame, type OpenGame } from '../storage/use-game';
import { Awaited } from './awaited';
import { playElsewhere } from './command-line';
import { hasDialog } from './dialog';
import { IconButton } from './icon';

/** Each button names what it would do, and then says what it did. */
export function UndoRedo({ view, undo, redo }: Pick<OpenGame, 'view' | 'undo' | 'redo'>) {
  const tell = (phrase: (change: string) => string) => (made: GameView | undefined) =>
    made?.change && notify(phrase(made.change.text));
  return (
    <>
      <IconButton
        icon="undo"
        label={view.undo ? words.moves.undo(view.undo.text) : words.common.undo}
        disabled={!view.undo}
        onClick={() => void undo().then(tell(words.moves.undone))}
      />
      <IconButton
        icon="redo"
        label={view.redo ? words.moves.redo(view.redo.text) : words.common.redo}
        disabled={!view.redo}
        onClick={() => void redo().then(tell(words.moves.redone))}
      />
    </>
  );
}

export const isHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => (isHidden.value = document.hidden));

/** Long enough to follow one bot's dice. Several share it, so that a round stays short. */
const botPause = 800;

/** Draw it on a bot's turn. It makes the bots' moves one by one, and shows nothing unless that is slow or fails. */
export function Bots({ view, accept }: Pick<OpenGame, 'view' | 'accept'>) {
  const work = useAnswer('advance-bots', { ...ofGame(view), one_step: true });
  // They wait for someone who is busy in a dialog, and a tab in the background leaves them to the one in front.
  const moved = hasDialog.value || isHidden.value ? undefined : work.value;
  const pause = botPause / view.state.players.filter(({ bot }) => bot).length;
  useEffect(() => {
    if (!moved) return;
    const timer = setTimeout(() => void accept(moved), pause);
    return () => clearTimeout(timer);
  }, [moved, accept, pause]);
  return (
    <Awaited work={work} command={playElsewhere(view.record)}>
      {() => null}
    </Awaited>
  );
}
