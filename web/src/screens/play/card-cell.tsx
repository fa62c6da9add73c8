import { gainOf, nameOf, signed } from '../../app/format';
import { words } from '../../app/language';
import type { Box, CardCell, CardView, Way } from '../../engine/protocol';
import { useRights } from '../../live/live-game';
import { Icon } from '../../ui/icon';
import { gainsOf } from './way-choice';

export interface Spot {
  seat: number;
  box: Box;
  cell: CardCell;
}

export interface CardProps {
  view: CardView;
  /** What the final dice that were entered may do. */
  ways?: Way[];
  onTap: (spot: Spot) => void;
}

/** Gives the finished turns that a person has not yet answered: the last, and any bots' just before it. */
export function latestTurns({ state: { turns, players } }: CardView) {
  const finished = turns.filter(({ box }) => box !== undefined);
  const byPerson = finished.findLastIndex(({ player }) => !players[player]?.bot);
  return finished.slice(
    Math.max(0, Math.min(byPerson + 1, finished.length - 1), finished.length - players.length),
  );
}

export function BoxCell({ view, ways, onTap, ...spot }: CardProps & Spot) {
  const { seat, box, cell } = spot;
  const { state, rules } = view;
  const { name: player = '', bot, left } = state.players[seat] ?? {};
  const name = nameOf(box);
  const isMover = seat === state.player;
  const rights = useRights();
  // The boxes of a bot, or of a player on another phone, only show their points.
  const isFixed = bot === true || !rights.mends(seat);
  // The Tab key passes through one column, and the arrow keys reach the others.
  const common = {
    type: 'button',
    tabIndex: isMover || state.over ? 0 : -1,
    onClick: () => onTap(spot),
  } as const;

  // A throw that wins at once fills no box, so its box is marked to lead to it.
  if (state.won_at_once === box.id && state.winners?.[0] === seat && !state.turns.at(-1)?.box && !isFixed) {
    const onClick = () => onTap({ ...spot, cell: { entry: state.turns.length - 1 } });
    return (
      <button {...common} class="filled latest" aria-label={words.play.wonHere(player)} onClick={onClick}>
        <Icon name="best" />
      </button>
    );
  }
  if (cell.points !== undefined) {
    const isLatest = !state.over && latestTurns(view).some((turn) => turn === state.turns[cell.entry ?? -1]);
    const look = isLatest ? 'filled latest' : 'filled';
    if (isFixed) return <span class={look}>{cell.points}</span>;
    return (
      <button {...common} class={look} aria-label={words.play.correct(player, name, cell.points)}>
        {cell.points}
      </button>
    );
  }

  const mark = cell.next && !state.over && <small class="quiet">{words.play.next}</small>;
  if (isMover && !rights.plays(seat)) return mark;
  const possible = cell.offer === 'points' ? ways?.filter((way) => way.box === box.id) : undefined;
  const gain = cell.fill ? gainOf(cell.fill) : gainsOf(possible ?? []).join('/');
  if (gain !== '') {
    return (
      <button
        {...common}
        class={`offer ${gain === '0' ? 'nothing' : ''} ${gain.length > 3 ? 'long' : ''} ${cell.announced ? 'announced' : ''}`}
        aria-label={(cell.may_announce ? words.play.announceOrScore : words.play.score)(gain, name)}
      >
        <span>{gain}</span>
      </button>
    );
  }
  // On a card of columns, a tap on a closed box asks the engine to say why it is closed.
  if (rules.columns && isMover && !bot && cell.offer !== 'points' && (state.roll ?? !view.screen_dice)) {
    return (
      <button {...common} tabIndex={-1} class="quiet" aria-label={words.play.closedBox(name)}>
        {cell.offer === 'closed' && <Icon name="lock" />}
      </button>
    );
  }
  if (cell.offer === 'closed' || possible) {
    return (
      <span class="quiet" role="img" aria-label={words.play.closed}>
        <Icon name="lock" />
      </span>
    );
  }
  if (cell.offer === 'points') {
    return (
      <button {...common} class="blank" aria-label={words.play.enterPoints(name)}>
        <Icon name="pen" />
      </button>
    );
  }
  const order = rules.columns?.find(({ id }) => id === box.column)?.order ?? rules.order;
  const takesEntries = !isMover && !isFixed && !left && !state.over && !view.screen_dice;
  if (!takesEntries || (order && !cell.next)) return mark;
  return (
    <button {...common} aria-label={words.play.enterMissed(player, name)}>
      {mark}
    </button>
  );
}

/** What has been earned, and how the way to the next step is going. */
export function BonusCell({ points = 0, upper = 0, threshold = 0, ahead }: CardCell) {
  return (
    <span class="bonus">
      {points > 0 && <strong>{points}</strong>}
      {ahead !== undefined && points === 0 && (
        <strong class={ahead < 0 ? 'bad' : 'good'} title={words.play.aheadAbout}>
          {ahead === 0 ? '±0' : signed(ahead, 0)}
        </strong>
      )}{' '}
      {threshold > upper && <small class="quiet">{`${upper}/${threshold}`}</small>}
    </span>
  );
}
