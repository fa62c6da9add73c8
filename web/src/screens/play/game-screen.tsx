import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { listed, nameById } from '../../app/format';
import { words } from '../../app/language';
import { attempt, notify } from '../../app/notices';
import { href } from '../../app/router';
import { isCardGame, type CardView, type Mend, type Way } from '../../engine/protocol';
import { useAnswer, useWeights } from '../../engine/use-answer';
import { holdsSeat } from '../../live/links';
import { useRights } from '../../live/live-game';
import { runningGame } from '../../storage/games';
import { draftAbout } from '../../storage/preferences';
import { startGame } from '../../storage/snapshot';
import type { OpenGame } from '../../storage/use-game';
import { hasDialog } from '../../ui/dialog';
import { effectsOf, UndoRedo } from '../../ui/game-controls';
import { Icon } from '../../ui/icon';
import { Page } from '../../ui/layout';
import { StoredGameScreen } from '../../ui/stored-game';
import { useWakeLock } from '../../ui/use-wake-lock';
import { DiceCheck, LiveStatus, LiveTools } from '../live/live-parts';
import { startRematch } from '../live/rematch';
import { AnnounceDialog } from './announce-dialog';
import type { Spot } from './card-cell';
import { useCoach } from './coach';
import { CorrectionDialog, type Correction } from './correction-dialog';
import { diceInHand } from './dice-in-hand';
import { EntryDialog } from './entry-dialog';
import { GameMenu } from './game-menu';
import './play.css';
import { Scorecard } from './scorecard';
import { TurnTray } from './turn-tray';
import { WinBar } from './win-bar';

interface Forms {
  filling?: Spot;
  announcing?: Spot;
  correction?: Correction;
}

const openForm = draftAbout<Forms>('card-form');
const openCorrection = draftAbout<Correction>('card-correction');

/** A box that is filled again straight after it was cleared gets its old place among the turns. */
const lastCleared = draftAbout<{ entry: number; seat: number; box?: string }>('cleared-box');

function Ending(open: OpenGame<CardView>) {
  const { game, view, live } = open;
  const { players, winners = [], won_at_once, level, ended, result } = view.state;
  const leaders = players.filter((_, seat) => winners.includes(seat));
  const names = listed(leaders.map(({ name }) => name));
  const stayed = players.filter(({ left }) => !left);
  const again = {
    rules: view.source,
    players: stayed.map(({ name }) => name),
    bots: stayed.filter(({ bot }) => bot).map(({ name }) => name),
    level: stayed.some(({ bot }) => bot) ? level : undefined,
    screenDice: view.screen_dice,
  };
  const own = players.filter((_, seat) => holdsSeat(game.id, seat));
  const ownNames = own.filter(({ left }) => !left).map(({ name }) => name);
  const mayPlayAgain = useRights().isHost || ownNames.length > 0;
  const [isStarting, setStarting] = useState(false);
  const playAgain = () => {
    setStarting(true);
    const starting = live
      ? startRematch({ code: live.link.code, id: view.id }, ownNames, again)
      : startGame(again);
    attempt(starting.finally(() => setStarting(false)));
  };
  return (
    <section class="tray ending" aria-label={words.play.gameOver}>
      <div role="status">
        <h2>
          {players.length === 1 || ended
            ? words.play.gameOver
            : (leaders.length === 1 ? words.play.wins : words.play.tie)(names)}
        </h2>
        <p>
          {won_at_once
            ? words.play.wonAtOnce(nameById(view.rules.boxes, won_at_once))
            : ended
              ? result
              : words.play.finalScore(leaders[0]?.total ?? 0)}
        </p>
      </div>
      {!live?.isWatching && (
        <>
          <a
            class="button primary"
            href={href(`review/${game.id}`, { seat: own[0] && players.indexOf(own[0]) })}
          >
            {words.play.reviewGame}
          </a>
          {mayPlayAgain && (
            <button type="button" class="button" disabled={isStarting} onClick={playAgain}>
              {words.play.playAgain}
            </button>
          )}
          {live && mayPlayAgain && <p>{words.live.sameRematch}</p>}
        </>
      )}
      <DiceCheck {...open} />
    </section>
  );
}

/** After a turn the focus goes to the next person's card or dice, unless it has been taken elsewhere. */
function useTurnFocus({ state }: CardView) {
  const place = useRef<HTMLDivElement>(null);
  const finished = state.turns.filter(({ box }) => box !== undefined).length;
  const known = useRef(finished);
  const isWaiting = hasDialog.value || state.players[state.player ?? -1]?.bot === true;
  useEffect(() => {
    if (isWaiting || known.current === finished) return;
    known.current = finished;
    if (document.activeElement !== document.body && !place.current?.contains(document.activeElement)) return;
    const next = place.current?.querySelector<HTMLElement>('td.current .blank, .thrower .primary, .ending a');
    next?.focus({ preventScroll: true });
  }, [finished, isWaiting]);
  return place;
}

export function GameInPlay(uncoached: OpenGame<CardView>) {
  const [open, coach] = useCoach(uncoached);
  const { game, view } = open;
  const isWatching = open.live?.isWatching;
  const { record, rules, state } = view;
  // A form is about the game as it stood, so any change closes it, one in another tab included. In a live game the
  // others play on meanwhile, so there only a mend closes the form of an earlier turn.
  const moment = `${game.id} ${game.revision}`;
  const mended = open.live?.link.seating?.mended;
  const [{ filling, announcing } = {}, setTurnForm] = openForm(moment);
  const [correction, setCorrection] = openCorrection(
    mended === undefined ? moment : `${game.id} live ${mended}`,
  );
  const setForm = ({ correction: changed, ...forms }: Forms = {}) => {
    setTurnForm(forms);
    setCorrection(changed);
  };
  const close = () => setForm();
  const hand = diceInHand(open);
  const roll = hand.finalDice;
  const ways = useAnswer('ways', roll === undefined ? undefined : { record, roll }).value?.ways;
  const place = useTurnFocus(view);
  useWakeLock(!state.over);
  useWeights(view.source);
  useLayoutEffect(() => {
    if (!state.over && !isWatching) runningGame.value = game.id;
  }, [game.id, state.over, isWatching]);

  const mend = async (mends: Mend[]) => {
    const made = await open.mend(mends);
    const conflict = made?.conflict;
    if (conflict) setForm({ correction: { entry: conflict.entry, waiting: mends, conflict: conflict.text } });
    else if (made) notify(effectsOf(made));
    const { entry = -1 } = mends.find(({ kind, shift }) => kind === 'remove' && !shift) ?? {};
    const turn = state.turns[entry];
    if (made && turn) lastCleared(made.record)[1]({ entry, seat: turn.player, box: turn.box });
  };
  const enter = async (seat: number, { box, moves }: Way) => {
    const [cleared] = lastCleared(record);
    const isRefill = cleared?.seat === seat && cleared.box === box && cleared.entry < state.turns.length;
    const insertion: Mend = { kind: 'insert', player: state.players[seat]?.name, moves };
    if (isRefill && roll === undefined) await mend([{ ...insertion, entry: cleared.entry }]);
    else if (seat !== state.player) await mend([insertion]);
    else if (await open.apply(moves)) hand.markUsed();
  };
  const tap = (spot: Spot) => {
    const { seat, box, cell } = spot;
    const [way, otherWay] = ways?.filter((one) => seat === state.player && one.box === box.id) ?? [];
    if (cell.entry !== undefined) setForm({ correction: { entry: cell.entry, waiting: [] } });
    else if (cell.may_announce) setForm({ announcing: spot });
    else if (cell.fill ?? (seat === state.player && cell.offer !== 'points'))
      void open.apply([{ box: box.id }]);
    else if (way && !otherWay) void enter(seat, way);
    else setForm({ filling: spot });
  };

  const corrected = state.turns[correction?.entry ?? -1];
  const tools = (
    <>
      <a class="icon-button way-home" href={href('')} aria-label={words.shell.home}>
        <Icon name="home" />
      </a>
      {!isWatching && <UndoRedo {...open} />}
      <LiveTools {...open} />
      {!isWatching && <GameMenu {...open} onMend={(mends) => void mend(mends)} />}
    </>
  );
  return (
    <Page
      compact
      title={rules.title}
      lead={state.round ? words.play.progress(state.round, rules.rounds) : undefined}
      tools={tools}
    >
      <LiveStatus {...open} />
      <div ref={place} class="card-view">
        {state.over && <Ending {...open} />}
        <Scorecard view={view} ways={ways} onTap={tap} />
        <WinBar view={view} />
        {!state.over && <TurnTray {...open} hand={hand} ways={ways} />}
      </div>
      {coach}
      {announcing && (
        <AnnounceDialog
          {...announcing}
          onMove={(move) => {
            close();
            void open.apply([move]);
          }}
          onClose={close}
        />
      )}
      {filling && (
        <EntryDialog
          {...filling}
          view={view}
          roll={filling.seat === state.player ? roll : undefined}
          onPick={(way) => void enter(filling.seat, way)}
          onClose={close}
        />
      )}
      {correction && corrected && (
        <CorrectionDialog
          key={correction.entry}
          view={view}
          turn={corrected}
          form={correction}
          onChange={(changed) => setForm({ correction: changed })}
          onSave={(mends) => void mend(mends)}
          onClose={close}
        />
      )}
    </Page>
  );
}

export function GameScreen() {
  return <StoredGameScreen suits={isCardGame}>{(open) => <GameInPlay {...open} />}</StoredGameScreen>;
}
