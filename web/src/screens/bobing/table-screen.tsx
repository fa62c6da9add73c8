import { useState } from 'preact/hooks';
import { packRules } from '../../app/links';
import { href } from '../../app/router';
import { ask } from '../../engine/client';
import { isTable, type TableView } from '../../engine/protocol';
import { exportGames } from '../../storage/transfer';
import type { OpenGame } from '../../storage/use-game';
import { Confirm, Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { Icon, IconButton } from '../../ui/icon';
import { Page } from '../../ui/layout';
import { rulesName } from '../../ui/rules-picker';
import { StoredGameScreen } from '../../ui/stored-game';
import { useWakeLock } from '../../ui/use-wake-lock';
import { common } from '../../ui/words';
import './bobing.css';
import { Bowl, type TableProps } from './bowl';
import { Champion, Ledger, Stock, Story } from './standings';
import { words } from './table-words';

function PlayersDialog({ view, play, onClose }: TableProps & { onClose: () => void }) {
  const [newcomer, setNewcomer] = useState('');
  const seat = (player: string, move: string) => {
    onClose();
    void play({ player, move });
  };
  const join = (event: Event) => {
    event.preventDefault();
    seat(newcomer.trim(), 'joins');
  };
  return (
    <Dialog title={common.players} onClose={onClose}>
      <ul class="rows">
        {view.state.players.map(({ name, present }) => (
          <li key={name} class="spread">
            <span>{name}</span>
            <button type="button" class="button" onClick={() => seat(name, present ? 'leaves' : 'joins')}>
              <span class="unseen">{name}</span> {present ? words.leave : words.comeBack}
            </button>
          </li>
        ))}
      </ul>
      <form class="pairs" onSubmit={join}>
        <TextField label={words.newcomer} value={newcomer} onChange={setNewcomer} />
        <button class="button primary" disabled={newcomer.trim() === ''}>
          {words.join}
        </button>
      </form>
    </Dialog>
  );
}

function Controls({ view, play }: TableProps) {
  const [dialog, setDialog] = useState<'players' | 'time'>();
  const close = () => setDialog(undefined);
  const { over, noted } = view.state;
  const keepsTurns = !over && noted === 'all';
  const button = (label: string, onClick: () => void) => (
    <button type="button" class="button" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div class="actions table-controls">
      {keepsTurns && !view.screen_dice && button(words.out, () => void play({ move: 'out' }))}
      {keepsTurns && button(words.skip, () => void play({ move: 'skip' }))}
      {keepsTurns && button(common.players, () => setDialog('players'))}
      {!over && button(words.callTime, () => setDialog('time'))}
      <a class="button" href={href('sheet', { rules: packRules(view.source) })}>
        <Icon name="print" /> {words.sheet}
      </a>
      {dialog === 'players' && <PlayersDialog view={view} play={play} onClose={close} />}
      {dialog === 'time' && (
        <Confirm
          title={words.callTime}
          action={words.callTime}
          onConfirm={() => void play({ move: 'end' })}
          onClose={close}
        >
          {words.callTimeEffect}
        </Confirm>
      )}
    </div>
  );
}

function TableInPlay({ game, view, move }: OpenGame<TableView>) {
  const { rules, state } = view;
  const play: TableProps['play'] = (made) => move((record) => ask('table-move', { record, ...made }));
  useWakeLock(!state.over);
  const tools = (
    <>
      <IconButton
        icon="undo"
        label={common.undo}
        disabled={!state.last}
        onClick={() => void play({ action: 'undo' })}
      />
      <IconButton icon="download" label={common.download} onClick={() => exportGames([game])} />
    </>
  );
  return (
    <Page
      compact
      title={state.table ?? rulesName(rules)}
      lead={state.round === undefined ? undefined : words.progress(state.round, state.throws)}
      tools={tools}
    >
      <div class={state.over ? 'table-view' : 'table-view at-table'}>
        <Bowl view={view} play={play} />
        <div class="stack">
          <Champion view={view} />
          <Stock view={view} />
          <Controls view={view} play={play} />
        </div>
      </div>
      <div class="columns">
        <Ledger view={view} />
        <Story view={view} />
      </div>
    </Page>
  );
}

export function TableScreen() {
  return <StoredGameScreen suits={isTable}>{(open) => <TableInPlay {...open} />}</StoredGameScreen>;
}
