// Where a live game's link leads. A player goes on to the stored game, and anybody else watches.
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../app/language';
import { attempt, showError } from '../../app/notices';
import { href, param, route } from '../../app/router';
import { isCardGame, isTable } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import type { Line } from '../../live/line';
import { keyOfGameAt, links } from '../../live/links';
import { LiveContext, sitDown } from '../../live/live-game';
import type { LiveState } from '../../live/messages';
import { seatingOf, storeLiveGame } from '../../live/sync';
import { games } from '../../storage/games';
import { pathOf, snapshotOf } from '../../storage/snapshot';
import { editsBy, type OpenGame } from '../../storage/use-game';
import { Awaited } from '../../ui/awaited';
import { TableInPlay } from '../bobing/table-screen';
import { GameInPlay } from '../play/game-screen';
import { useDoor } from './addresses';
import { Redirect, RoomPage } from './room-page';

function Watching({ line, state }: { line: Line; state: LiveState }) {
  const opened = useAnswer('open', { record: state.record });
  const view = opened.latest;
  // A phone that holds a seat is a player's, even if its game has been deleted here.
  const isSeated = state.seats.some(({ holder }) => holder === 'you');
  useLayoutEffect(() => {
    const now = line.games.peek().get(0);
    if (isSeated && now) attempt(storeLiveGame(line, now));
  }, [isSeated, line]);
  if (!view) return <Awaited work={opened}>{() => null}</Awaited>;

  const { code, token } = line;
  const refuse = () => {
    showError(words.live.watching);
    return Promise.resolve(undefined);
  };
  const open: OpenGame = {
    game: { id: code, revision: state.revision, created: Date.now(), updated: 0, ...snapshotOf(view) },
    view: { ...view, undo: undefined },
    live: { line, link: { code, token, table: 0, seating: seatingOf(state) }, isWatching: true },
    ...editsBy(refuse),
    accept: refuse,
  };
  return (
    <LiveContext.Provider value={open.live}>
      {isCardGame(open.view) && <GameInPlay {...(open as OpenGame<typeof open.view>)} />}
      {isTable(open.view) && <TableInPlay {...(open as OpenGame<typeof open.view>)} />}
    </LiveContext.Provider>
  );
}

/** Takes the seat that a link from the host hands over, and then lets the screen go on. */
function Handover({ line, seat, secret }: { line: Line; seat: string; secret: string }) {
  useLayoutEffect(() => {
    const finish = () => location.replace(href(`live/${line.code}`));
    sitDown(line, { seat, key: secret }).then(finish, (error: unknown) => {
      finish();
      setTimeout(() => showError(error), 100);
    });
  }, [line, seat, secret]);
  return null;
}

export function LiveScreen() {
  const asVisitor = useDoor(route.value.id);
  const key = asVisitor && keyOfGameAt(asVisitor.code, 0);
  const stored = games.value?.find(({ id }) => id === key);
  const [seat, secret] = [param('seat'), param('key')];
  const isHandover = seat !== undefined && secret !== undefined;
  if (!games.value) return null;
  if (stored && !isHandover && !stored.summary.final) return <Redirect path={pathOf(stored)} />;
  return (
    <RoomPage door={links.value[key ?? ''] ?? asVisitor}>
      {(line, { party, host }) => {
        const state = line.games.value.get(0);
        if (party) return <Redirect path={`${host ? 'party' : 'projector'}/${line.code}`} />;
        if (isHandover) return <Handover line={line} seat={seat} secret={secret} />;
        return state && <Watching line={line} state={state} />;
      }}
    </RoomPage>
  );
}
