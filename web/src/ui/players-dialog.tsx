import { useState } from 'preact/hooks';
import { words } from '../app/language';
import { notify } from '../app/notices';
import type { Mend } from '../engine/protocol';
import { useRights } from '../live/live-game';
import type { OpenGame } from '../storage/use-game';
import { Refusal } from './awaited';
import { Dialog } from './dialog';
import { TextField } from './fields';
import { effectsOf } from './game-controls';
import { IconButton } from './icon';

/** Renames, reorders, adds and lets go the players of a game of either kind. Each change is one step of undo. */
export function PlayersDialog({
  view,
  mend,
  onClose,
}: Pick<OpenGame, 'view' | 'mend'> & { onClose: () => void }) {
  const [newcomer, setNewcomer] = useState('');
  const [typed, setTyped] = useState<{ player: string; name: string }>();
  const [error, setError] = useState<unknown>();
  const { players, over } = view.state;
  const { isHost, mends: mayMend } = useRights();
  const names = players.map(({ name }) => name);
  // A name that is being typed is saved with whatever is done next, so that it is never lost.
  const name = typed?.name.trim() ?? '';
  const renames: Mend[] =
    typed && name !== typed.player ? [{ kind: 'rename', player: typed.player, name }] : [];

  const make = async (...mends: Mend[]) => {
    if (mends.length + renames.length === 0) return true;
    const made = await mend([...mends, ...renames], setError);
    if (!made) return false;
    setError(made.conflict?.text);
    if (made.conflict) return false;
    setTyped(undefined);
    notify(effectsOf(made));
    return true;
  };
  const submit = (event: Event, ...mends: Mend[]) => {
    event.preventDefault();
    void make(...mends).then((isMade) => isMade && mends.length > 0 && setNewcomer(''));
  };
  const earlier = (seat: number) => names.toSpliced(seat, 1).toSpliced(seat - 1, 0, names[seat] ?? '');
  const joins: Mend[] = newcomer.trim() === '' ? [] : [{ kind: 'add', player: newcomer.trim() }];
  const finish = () => void make(...joins).then((isMade) => isMade && onClose());

  return (
    <Dialog title={words.common.players} onClose={() => void make().then(onClose)}>
      {players.map((player, seat) => {
        const isAway = 'present' in player ? !player.present : player.left;
        return (
          <form key={seat} class="player-row" onSubmit={submit}>
            <input
              type="text"
              aria-label={words.newGame.name(seat + 1)}
              disabled={!mayMend(seat)}
              value={typed?.player === player.name ? typed.name : player.name}
              onFocus={() => typed?.player === player.name || void make()}
              onInput={(event) => setTyped({ player: player.name, name: event.currentTarget.value })}
            />
            <IconButton
              icon="up"
              label={words.players.earlier(player.name)}
              disabled={seat === 0 || !isHost}
              onClick={() => void make({ kind: 'reorder', players: earlier(seat) })}
            />
            <button
              type="button"
              class="button"
              disabled={(over && !isAway) || !mayMend(seat)}
              onClick={() => void make({ kind: isAway ? 'add' : 'leave', player: player.name })}
            >
              <span class="unseen">{player.name}</span>{' '}
              {isAway ? words.players.comeBack : words.players.leave}
            </button>
          </form>
        );
      })}
      {isHost && (
        <form class="pairs" onSubmit={(event) => submit(event, ...joins)}>
          <TextField label={words.players.newcomer} value={newcomer} onChange={setNewcomer} />
          <button class="button" disabled={joins.length === 0}>
            {words.players.join}
          </button>
        </form>
      )}
      <Refusal error={error} />
      <button type="button" class="button primary" onClick={finish}>
        {words.common.done}
      </button>
    </Dialog>
  );
}
