import { useRef } from 'preact/hooks';
import { language, words } from '../app/language';
import { clearNotice, notify, showError } from '../app/notices';
import { ask } from '../engine/client';
import type { GameView, Mend, OfGame, OfMoves } from '../engine/protocol';
import { useAnswer } from '../engine/use-answer';
import { editOnServer, isRefereed, useLive, type Live } from '../live/live-game';
import type { StoredGame } from './database';
import { games, updateGame } from './games';
import { snapshotOf } from './snapshot';

type OnError = (error: unknown) => void;

/**
 * Each change is stored and only then shown, and resolves to the new view, or to nothing if it was not made. One
 * asked for while another is under way is ignored. A refusal is shown as a notice, unless `onError` takes it.
 */
export interface OpenGame<View extends GameView = GameView> {
  game: StoredGame;
  view: View;
  live?: Live;
  /** The last change was asked for on this screen, and not in another tab or on another phone. */
  isOwnChange?: boolean;
  apply: (moves: OfMoves['moves'], onError?: OnError) => Promise<View | undefined>;
  /** If the view has a `conflict`, nothing has changed. */
  mend: (mends: Mend[], onError?: OnError) => Promise<View | undefined>;
  undo: () => Promise<View | undefined>;
  redo: () => Promise<View | undefined>;
  /** Takes what the engine has already made of this game, as the bots' moves. */
  accept: (view: GameView) => Promise<View | undefined>;
}

type Edit =
  { op: 'apply'; moves: OfMoves['moves'] } | { op: 'mend'; mends: Mend[] } | { op: 'undo' | 'redo' };

/** Gives the four edits of an open game, from one function that makes them. */
export const editsBy = (make: (edit: Edit, onError?: OnError) => Promise<GameView | undefined>) =>
  ({
    apply: (moves, onError) => make({ op: 'apply', moves }, onError),
    mend: (mends, onError) => make({ op: 'mend', mends }, onError),
    undo: () => make({ op: 'undo' }),
    redo: () => make({ op: 'redo' }),
  }) satisfies Partial<OpenGame>;

/** A stored game as a request names it. One from before games had ids takes its key in the store. */
const opening = ({ id, record, history }: StoredGame) => ({ record, history, default_id: id });

export const ofGame = ({ record, history }: GameView): OfGame => ({ record, history });

/** A stored game as the engine sees it. It follows moves made in other tabs. */
export function useGame(id: string): { open?: OpenGame; error?: unknown } {
  const game = games.value?.find((candidate) => candidate.id === id);
  const live = useLive(id);
  const shown = useRef<{ game: StoredGame; view: GameView }>();
  const made = useRef<{ view: GameView; language: string }>();
  // It holds a revision, since a live game shows a change a moment before its request is done.
  const changing = useRef<number>();
  const changedFrom = useRef<number>();

  // A change's answer describes the new record, which then need not be opened again.
  const isKnown = made.current?.language === language.value && made.current.view.history === game?.history;
  const opened = useAnswer('open', game && !isKnown ? opening(game) : undefined);
  const view = isKnown ? made.current?.view : opened.value;
  if (game && view) shown.current = { game, view };

  if (games.value && !game) return { error: words.common.noSuchGame };
  if (opened.error !== undefined || !shown.current) return { error: opened.error };

  const basis = shown.current;
  const store = async (view: GameView) => {
    if (view.conflict) return view;
    made.current = { language: language.peek(), view };
    const result = await updateGame(basis.game, snapshotOf(view));
    if (result === 'overtaken' || result === 'deleted') notify(words.moves[result]);
    return result === 'saved' ? view : undefined;
  };
  const change = async (make: () => Promise<GameView | undefined>, onError: OnError = showError) => {
    const { revision } = basis.game;
    if (changing.current === revision || basis.view !== shown.current?.view) return undefined;
    changing.current = revision;
    try {
      const view = await make();
      if (view && view.record !== basis.view.record) changedFrom.current = revision;
      if (view && !view.conflict) clearNotice();
      return view;
    } catch (error) {
      onError(error);
      return undefined;
    } finally {
      if (changing.current === revision) changing.current = undefined;
    }
  };
  const editHere = async ({ op, ...edit }: Edit) => store(await ask(op, { ...ofGame(basis.view), ...edit }));
  return {
    open: {
      ...basis,
      live,
      isOwnChange: [changing.current, changedFrom.current].includes(basis.game.revision - 1),
      ...editsBy((edit, onError) =>
        change(() => (isRefereed(live) ? editOnServer(live, basis.game, edit) : editHere(edit)), onError),
      ),
      accept: (answer) => change(() => store(answer)),
    },
  };
}
