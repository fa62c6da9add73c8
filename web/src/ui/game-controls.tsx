// What a scorecard and a table have in common.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { listed, nameById, signed } from '../app/format';
import { words } from '../app/language';
import { notify } from '../app/notices';
import { isTable, type GameView } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { useRights } from '../live/live-game';
import { ofGame, type OpenGame } from '../storage/use-game';
import { Awaited } from './awaited';
import { playElsewhere } from './command-line';
import { hasDialog } from './dialog';
import { IconButton } from './icon';

/** Gives each player whose prizes a change has moved, with what they gain and lose. */
export function prizesMoved(view: GameView) {
  const prizes = view.change?.prizes ?? [];
  const movedFor = (player: string) =>
    prizes
      .filter(({ name }) => name === player)
      .map(
        ({ prize, count }) =>
          `${signed(count, 0)}\u00a0${nameById(isTable(view) ? view.rules.prizes : [], prize)}`,
      );
  return [...new Set(prizes.map(({ name }) => name))].map((name) => ({
    name,
    moved: listed(movedFor(name)),
  }));
}

/** Says in one text all that a mend has changed. */
export function effectsOf(view: GameView): string {
  const { details = [], dropped = [] } = view.change ?? {};
  return [
    ...details,
    ...prizesMoved(view).map(({ name, moved }) => `${name} ${moved}`),
    ...(dropped.length > 0 ? [words.throws.dropped(dropped.length, listed(dropped))] : []),
  ].join(' · ');
}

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

/**
 * Draw it on a bot's turn. It makes the bots' moves one by one, and shows nothing unless that is slow or fails.
 * In a live game the server makes them.
 */
export function Bots({ view, accept }: Pick<OpenGame, 'view' | 'accept'>) {
  const { isRefereed } = useRights();
  const work = useAnswer('advance-bots', isRefereed ? undefined : { ...ofGame(view), one_step: true });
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
