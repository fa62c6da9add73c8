import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import { href, resumeHref } from '../../app/router';
import type { CardView, Mend } from '../../engine/protocol';
import { useRights } from '../../live/live-game';
import { exportGames } from '../../storage/export';
import type { OpenGame } from '../../storage/use-game';
import { Confirm, Dialog } from '../../ui/dialog';
import { Icon, IconButton, type IconName } from '../../ui/icon';
import { PlayersDialog } from '../../ui/players-dialog';
import { InviteButton } from '../live/live-parts';
import { CoachSwitch } from './coach';
import { EveryThrowSwitch } from './every-throw-switch';

/** Holds what is not needed in every turn. */
export function GameMenu({ onMend, ...open }: OpenGame<CardView> & { onMend: (mends: Mend[]) => void }) {
  const { game, view, apply } = open;
  const { over, ended, fair_dice, phase, players, player: seat = 0 } = view.state;
  const [shown, setShown] = useState<'menu' | 'players' | 'end'>();
  const { hasHints, isHost, mends } = useRights();
  const close = () => setShown(undefined);
  const item = (icon: IconName, label: string, act: () => unknown) => {
    const onClick = () => {
      close();
      act();
    };
    return (
      <button type="button" class="button" onClick={onClick}>
        <Icon name={icon} /> {label}
      </button>
    );
  };
  const end = () => onMend([{ kind: 'end' }]);
  const maySkip = phase === 'first-throw' && players.length > 1 && mends(seat);
  return (
    <>
      <IconButton icon="more" label={words.play.more} onClick={() => setShown('menu')} />
      {shown === 'menu' && (
        <Dialog title={words.play.thisGame} onClose={close}>
          <div class="stack tight game-menu">
            {!over && !view.screen_dice && <EveryThrowSwitch />}
            {!over && hasHints && <CoachSwitch />}
            <InviteButton {...open} onClick={close} />
            {item('people', words.common.players, () => setShown('players'))}
            {maySkip &&
              item('redo', words.play.skip(players[seat]?.name ?? ''), () => apply([{ kind: 'skip' }]))}
            {isHost &&
              !over &&
              item('clock', words.play.endEarly, () => (fair_dice ? setShown('end') : end()))}
            {isHost &&
              ended &&
              !fair_dice &&
              item('clock', words.play.resume, () => onMend([{ kind: 'resume' }]))}
            {(over || hasHints) && (
              <a class="button" href={href(`review/${game.id}`)}>
                <Icon name="chart" /> {words.common.review}
              </a>
            )}
            {item('download', words.common.download, () => exportGames([game]))}
            <a class="button" href={resumeHref('play')}>
              <Icon name="plus" /> {words.newGame.title}
            </a>
          </div>
        </Dialog>
      )}
      {shown === 'end' && (
        <Confirm title={words.play.endEarly} action={words.play.endEarly} onConfirm={end} onClose={close}>
          {words.live.endsForGood}
        </Confirm>
      )}
      {shown === 'players' && <PlayersDialog {...open} onClose={close} />}
    </>
  );
}
