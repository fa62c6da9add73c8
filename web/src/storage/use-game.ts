import { useRef } from 'preact/hooks';
import { defineWords } from '../app/language';
import { clearNotice, notify, showError } from '../app/notices';
import type { GameView } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { common } from '../ui/words';
import type { StoredGame } from './database';
import { games, updateGame } from './games';
import { snapshotOf } from './snapshot';

const words = defineWords({
  overtaken: [
    'Another tab moved first. This is the game as it now stands.',
    '另一个标签页已先走了一步，这里显示的是最新的局面。',
  ],
});

export interface OpenGame<View extends GameView = GameView> {
  game: StoredGame;
  view: View;
  /**
   * Stores what `make` turns the record into, and only then shows it. Resolves to whether that happened.
   * A move made while another is under way is ignored, so that a double tap counts once.
   */
  move: (make: (record: string) => Promise<GameView>, onError?: (error: unknown) => void) => Promise<boolean>;
}

/** A stored game as the engine sees it. It follows moves made in other tabs. */
export function useGame(id: string): { open?: OpenGame; error?: unknown } {
  const game = games.value?.find((candidate) => candidate.id === id);
  const shown = useRef<{ game: StoredGame; view: GameView }>();
  const made = useRef<GameView>();
  const isMoving = useRef(false);

  // A move's answer describes the new record, which then need not be opened again.
  const known = [made.current, shown.current?.view].find((view) => view?.record === game?.record);
  const opened = useAnswer('open', game && !known ? { record: game.record } : undefined);
  const view = known ?? opened.value;
  if (game && view) shown.current = { game, view };

  if (games.value && !game) return { error: common.noSuchGame };
  if (opened.error !== undefined || !shown.current) return { error: opened.error };

  const basis = shown.current.game;
  const move: OpenGame['move'] = async (make, onError = showError) => {
    if (isMoving.current || basis !== shown.current?.game) return false;
    isMoving.current = true;
    try {
      made.current = await make(basis.record);
      const result = await updateGame(basis, snapshotOf(made.current));
      if (result === 'saved') clearNotice();
      if (result === 'overtaken') notify(words.overtaken);
      return result === 'saved';
    } catch (error) {
      onError(error);
      return false;
    } finally {
      isMoving.current = false;
    }
  };
  return { open: { ...shown.current, move } };
}
