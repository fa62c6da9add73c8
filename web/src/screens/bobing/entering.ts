// The dice that are being entered at a table, until they have become a throw.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '../../app/language';
import { notify } from '../../app/notices';
import type { TableMove, TableView } from '../../engine/protocol';
import { draftAbout } from '../../storage/preferences';
import type { OpenGame } from '../../storage/use-game';

/** Dice that are half entered lie in the bowl, so they stay through a mend, an undo and a reload. */
export const halfEntered = draftAbout<string>('bowl');

/** They go once another phone or tab has entered or undone a throw, since they would count for another player. */
export function useHalfEntered({ game: { id }, view: { state }, isOwnChange }: OpenGame<TableView>) {
  const seen = useRef(state.throws);
  useLayoutEffect(() => {
    const [entered, setEntered] = halfEntered(id);
    if (seen.current !== state.throws && !isOwnChange && entered) {
      setEntered();
      notify(words.table.changedMeanwhile);
    }
    seen.current = state.throws;
  }, [id, state.throws, isOwnChange]);
  return halfEntered(id);
}

interface Entry {
  moves: TableMove[];
  onError?: (error: unknown) => void;
}

/** Makes entries one after another, since on a slow network people type on. A refusal drops those behind it. */
export function useInOrder({ game: { revision }, apply }: OpenGame<TableView>, onMade: () => void) {
  const [waiting, setWaiting] = useState<Entry[]>([]);
  const sent = useRef<{ entry: Entry; revision: number }>();
  useLayoutEffect(() => {
    const [entry] = waiting;
    // An entry needs the table as the one before it has left it.
    if (!entry || sent.current?.entry === entry || sent.current?.revision === revision) return;
    sent.current = { entry, revision };
    void apply(entry.moves, entry.onError).then((made) => {
      if (made) onMade();
      else sent.current = { entry, revision: -1 };
      setWaiting((all) => (made ? all.slice(1) : []));
    });
  });
  return [waiting, (entry: Entry) => setWaiting((all) => [...all, entry])] as const;
}
