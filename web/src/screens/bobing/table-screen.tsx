import { useEffect, useState } from 'preact/hooks';
import { words } from '../../app/language';
import { href } from '../../app/router';
import { isTable } from '../../engine/protocol';
import { useRights } from '../../live/live-game';
import { exportGames } from '../../storage/export';
import { tablesPlayedHere } from '../../storage/party';
import { Confirm } from '../../ui/dialog';
import { UndoRedo } from '../../ui/game-controls';
import { Icon, IconButton } from '../../ui/icon';
import { Page } from '../../ui/layout';
import { PlayersDialog } from '../../ui/players-dialog';
import { StoredGameScreen } from '../../ui/stored-game';
import { useWakeLock } from '../../ui/use-wake-lock';
import { DiceCheck, InviteButton, LiveStatus, LiveTools, PartyLink } from '../live/live-parts';
import { Bowl, Winner, type OpenTable } from './bowl';
import { halfEntered } from './entering';
import { PartyTabs } from './party-page';
import { TableRules } from './rules-in-words';
import { Champion, Ledger, SendToHost, Stock, Story } from './standings';
import { Throws } from './throws';
import { WhatWins } from './what-wins';

const button = (label: string, onClick: () => void) => (
  <button type="button" class="button" onClick={onClick}>
    {label}
  </button>
);

/** Straight under the bowl, where nothing that grows can move them. */
function TurnControls({ game, view, live, apply }: OpenTable) {
  const [, setEntered] = halfEntered(game.id);
  const endTurn = (kind: 'out' | 'skip') => () => void apply([{ kind }]).then(() => setEntered());
  const { mends } = useRights();
  const keepsTurns = !view.state.over && view.state.noted === 'all' && mends(view.state.turn?.seat);
  return (
    <div class="actions table-controls">
      {keepsTurns && !view.screen_dice && button(words.table.out, endTurn('out'))}
      {keepsTurns && button(words.table.skip, endTurn('skip'))}
      {view.state.over && !live && <SendToHost {...view} />}
      <WhatWins source={view.source} rules={view.rules} />
    </div>
  );
}

function Controls(open: OpenTable) {
  const { game, view, apply, mend } = open;
  const [dialog, setDialog] = useState<'players' | 'time'>();
  const close = () => setDialog(undefined);
  const { over, ending, fair_dice } = view.state;
  const { isHost } = useRights();
  return (
    <div class="actions table-controls">
      {button(words.common.players, () => setDialog('players'))}
      {isHost &&
        ending === 'time-called' &&
        !fair_dice &&
        button(words.play.resume, () => void mend([{ kind: 'resume' }]))}
      {isHost && !over && button(words.table.callTime, () => setDialog('time'))}
      {!open.live?.isWatching && (
        <a class="button" href={href(`sheet/${game.id}`)}>
          <Icon name="print" /> {words.table.sheet}
        </a>
      )}
      <InviteButton {...open} />
      {dialog === 'players' && <PlayersDialog {...open} onClose={close} />}
      {dialog === 'time' && (
        <Confirm
          title={words.table.callTime}
          action={words.table.callTime}
          onConfirm={() => void apply([{ kind: 'end' }])}
          onClose={close}
        >
          {words.table.callTimeEffect} {fair_dice && words.live.endsForGood}
        </Confirm>
      )}
    </div>
  );
}

/** Notes the table as this device's own once a game starts or goes on here. Only looking at one does not. */
function usePlayedHere({ game: { id }, view: { state, change } }: OpenTable) {
  const isPlayed = !state.over && (change !== undefined || !state.last);
  useEffect(() => {
    const mostKept = 20;
    if (isPlayed) tablesPlayedHere.value = [...new Set([id, ...tablesPlayedHere.peek()])].slice(0, mostKept);
  }, [id, isPlayed]);
}

export function TableInPlay(open: OpenTable) {
  const { game, view, live } = open;
  const { rules, state } = view;
  useWakeLock(!state.over);
  usePlayedHere(open);
  const tools = (
    <>
      <UndoRedo {...open} />
      <LiveTools {...open} />
      <IconButton icon="download" label={words.common.download} onClick={() => exportGames([game])} />
    </>
  );
  return (
    <Page
      compact
      title={state.table ?? (rules.final ? words.event.field : rules.title)}
      lead={state.round === undefined ? undefined : words.table.progress(state.round, state.throws)}
      tools={tools}
    >
      <LiveStatus {...open} />
      <div class={state.over ? 'table-view' : 'table-view at-table'}>
        <div class="stack">
          {state.over ? <Winner view={view} /> : <Bowl {...open} />}
          <DiceCheck {...open} />
          <TurnControls {...open} />
        </div>
        <div class="stack">
          {!state.over && <Champion view={view} />}
          <Stock view={view} />
          <Controls {...open} />
        </div>
      </div>
      <div class="columns">
        {state.over ? <Ledger view={view} /> : null}
        <Throws {...open} />
        <TableRules rules={rules} />
        {state.over ? null : <Ledger view={view} />}
        <Story view={view} />
      </div>
      {live ? <PartyLink live={live} /> : <PartyTabs />}
    </Page>
  );
}

export function TableScreen() {
  return <StoredGameScreen suits={isTable}>{(open) => <TableInPlay {...open} />}</StoredGameScreen>;
}
