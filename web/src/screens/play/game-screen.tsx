import { useEffect, useState } from 'preact/hooks';
import { listed, nameById } from '../../app/format';
import { words } from '../../app/language';
import { attempt } from '../../app/notices';
import { go, href } from '../../app/router';
import { ask } from '../../engine/client';
import { isCardGame, type CardView } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { startGame } from '../../storage/snapshot';
import { exportGames } from '../../storage/transfer';
import type { OpenGame } from '../../storage/use-game';
import { Awaited } from '../../ui/awaited';
import type { Command } from '../../ui/command-line';
import { Dialog } from '../../ui/dialog';
import { IconButton } from '../../ui/icon';
import { Page } from '../../ui/layout';
import { Options } from '../../ui/options';
import { rulesName } from '../../ui/rules-picker';
import { StoredGameScreen } from '../../ui/stored-game';
import { useWakeLock } from '../../ui/use-wake-lock';
import { EntryDialog } from './entry-dialog';
import './play.css';
import { Scorecard, type BoxEntry } from './scorecard';
import { TurnTray, type GameProps } from './turn-tray';

/** Long enough to follow one bot's dice. Several share it, so that a round stays short. */
const botPause = 800;

const playElsewhere = (record: string): Command => ['play', { file: 'game.txt', text: record }];

function Hint({ view: { record, rules }, onClose }: { view: CardView; onClose: () => void }) {
  const work = useAnswer('hint', { record });
  return (
    <Dialog title={words.play.hint} onClose={onClose}>
      <Awaited work={work} command={playElsewhere(record)}>
        {({ options }) => <Options options={options} rules={rules} />}
      </Awaited>
    </Dialog>
  );
}

/** Makes the bots' moves, and shows nothing unless that takes long or fails. */
function Bots({ view: { record, state }, move }: OpenGame<CardView>) {
  // For their dice in a game where people throw real ones.
  const [seed] = useState(() => Math.floor(Math.random() * 1e9));
  const work = useAnswer('bot-move', { record, seed });
  const moved = work.value;
  const pause = botPause / state.players.filter(({ bot }) => bot).length;
  useEffect(() => {
    if (!moved) return;
    // A tab in the background leaves the bots to the one in front.
    const timer = setTimeout(() => document.hidden || void move(() => Promise.resolve(moved)), pause);
    return () => clearTimeout(timer);
  }, [moved, move, pause]);
  return (
    <Awaited work={work} command={playElsewhere(record)}>
      {() => null}
    </Awaited>
  );
}

function Ending({ game, view }: OpenGame<CardView>) {
  const { players, winners = [] } = view.state;
  const leaders = players.filter((_, seat) => winners.includes(seat));
  const names = listed(leaders.map(({ name }) => name));
  const playAgain = () =>
    startGame({
      rules: view.source,
      players: players.map(({ name }) => name),
      bots: players.filter(({ bot }) => bot).map(({ name }) => name),
      screenDice: view.screen_dice,
    });
  return (
    <section class="tray ending" aria-label={words.play.gameOver}>
      <div role="status">
        <h2>
          {players.length === 1
            ? words.play.gameOver
            : (leaders.length === 1 ? words.play.wins : words.play.tie)(names)}
        </h2>
        <p>{words.play.finalScore(leaders[0]?.total ?? 0)}</p>
      </div>
      <a class="button primary large" href={href(`review/${game.id}`)}>
        {words.play.reviewGame}
      </a>
      <button type="button" class="button" onClick={() => attempt(playAgain())}>
        {words.play.playAgain}
      </button>
    </section>
  );
}

/** For a screen reader; the eye sees the same ringed on the card. */
function LastEntry({ view: { rules, state } }: { view: CardView }) {
  const last = state.turns.findLast(({ box }) => box !== undefined);
  return (
    <p class="unseen" role="status">
      {last &&
        words.play.lastTurn(
          state.players[last.player]?.name ?? '',
          last.points ?? 0,
          nameById(rules.boxes, last.box ?? ''),
        )}
    </p>
  );
}

function GameInPlay(open: OpenGame<CardView>) {
  const { game, view, move } = open;
  const { rules, state } = view;
  const [entry, setEntry] = useState<BoxEntry>();
  const [showsHint, setShowsHint] = useState(false);
  const play: GameProps['play'] = (made) => move((record) => ask('card-move', { record, ...made }));
  useWakeLock(!state.over);

  const tools = (
    <>
      <IconButton
        icon="undo"
        label={words.common.undo}
        disabled={!state.can_undo}
        onClick={() => void play({ undo: true })}
      />
      <IconButton icon="chart" label={words.common.review} onClick={() => go(`review/${game.id}`)} />
      <IconButton icon="download" label={words.common.download} onClick={() => exportGames([game])} />
    </>
  );
  return (
    <Page
      compact
      title={rulesName(rules)}
      lead={state.round ? words.play.progress(state.round, rules.boxes.length) : undefined}
      tools={tools}
    >
      <div class="card-view">
        <Scorecard view={view} play={play} onEntry={setEntry} />
        <div class="stack beside">
          {state.players[state.player ?? -1]?.bot && !entry && <Bots {...open} />}
          {state.over ? (
            <Ending {...open} />
          ) : (
            <TurnTray view={view} play={play} onHint={() => setShowsHint(true)} />
          )}
        </div>
      </div>
      <LastEntry view={view} />
      {showsHint && <Hint view={view} onClose={() => setShowsHint(false)} />}
      {entry && <EntryDialog {...open} entry={entry} onClose={() => setEntry(undefined)} />}
    </Page>
  );
}

export function GameScreen() {
  return <StoredGameScreen suits={isCardGame}>{(open) => <GameInPlay {...open} />}</StoredGameScreen>;
}
