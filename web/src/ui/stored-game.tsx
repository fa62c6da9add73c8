import type { ComponentChildren } from 'preact';
import { words } from '../app/language';
import { route } from '../app/router';
import type { GameView } from '../engine/protocol';
import { LiveContext } from '../live/live-game';
import { games } from '../storage/games';
import { exportGames } from '../storage/export';
import { useGame, type OpenGame } from '../storage/use-game';
import { Failure } from './awaited';
import { IconButton } from './icon';
import { Page } from './layout';

interface Props<View extends GameView> {
  /** Whether the game is of the kind that the screen shows. */
  suits: (view: GameView) => view is View;
  children: (open: OpenGame<View>) => ComponentChildren;
}

/** Opens the game that the address names, or says why it cannot. */
export function StoredGameScreen<View extends GameView>({ suits, children }: Props<View>) {
  const { id } = route.value;
  const { open, error } = useGame(id);
  if (open && suits(open.view))
    return <LiveContext.Provider value={open.live}>{children(open as OpenGame<View>)}</LiveContext.Provider>;
  if (!open && error === undefined) return null;
  const unreadable = games.value?.filter((game) => game.id === id) ?? [];
  const rescue = (
    <IconButton icon="download" label={words.common.download} onClick={() => exportGames(unreadable)} />
  );
  return (
    <Page title={words.common.game} tools={unreadable.length > 0 && rescue}>
      <Failure error={error ?? words.common.noSuchGame} />
    </Page>
  );
}
