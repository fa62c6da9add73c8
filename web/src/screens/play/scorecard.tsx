import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { nameOf } from '../../app/format';
import type { CardPlayer } from '../../engine/card';
import type { Box } from '../../engine/rules';
import { Die } from '../../ui/dice';
import { Icon } from '../../ui/icon';
import { common } from '../../ui/words';
import type { GameProps } from './turn-tray';
import { words } from './words';

/** A box whose points are to be typed: for a new turn, or in place of an earlier one. */
export interface BoxEntry {
  box: Box;
  turn?: number;
}

interface ScorecardProps extends GameProps {
  onEntry: (entry: BoxEntry) => void;
}

function BoxCell({ view, play, onEntry, box, seat }: ScorecardProps & { box: Box; seat: number }) {
  const { players, turns, fills, phase, player: mover } = view.state;
  const name = nameOf(box);
  const turn = turns.findIndex((played) => played.player === seat && played.box === box.id);
  const points = turns[turn]?.points;
  if (points !== undefined) {
    const isLatest = turn === turns.findLastIndex((played) => played.box !== undefined);
    return (
      <button
        type="button"
        class={isLatest && phase !== 'over' ? 'latest' : undefined}
        aria-label={words.correct(players[seat]?.name ?? '', name, points)}
        onClick={() => onEntry({ box, turn })}
      >
        {points}
      </button>
    );
  }
  if (seat !== mover || players[seat]?.bot) return null;

  const fill = fills?.find((legal) => legal.box === box.id);
  if (fill) {
    const gain = `${fill.points ?? 0}${fill.extra ? `+${fill.extra}` : ''}`;
    return (
      <button
        type="button"
        class={gain === '0' ? 'offer nothing' : 'offer'}
        aria-label={words.score(gain, name)}
        onClick={() => void play({ text: box.id })}
      >
        <span>{gain}</span>
      </button>
    );
  }
  if (phase !== 'first-throw' || view.screen_dice) return null;
  return (
    <button type="button" class="blank" aria-label={words.enterPoints(name)} onClick={() => onEntry({ box })}>
      <Icon name="pen" />
    </button>
  );
}

export function Scorecard(props: ScorecardProps) {
  const { rules, state } = props.view;
  const { bonus } = rules;
  const scroller = useRef<HTMLDivElement>(null);

  // Sideways only: the page must not jump from under a finger.
  useEffect(() => {
    const column = scroller.current?.querySelector<HTMLElement>('th.current');
    if (!column || !scroller.current) return;
    scroller.current.scrollLeft = column.offsetLeft + 1.5 * column.offsetWidth - scroller.current.clientWidth;
  }, [state.player]);

  const current = (seat: number) => (seat === state.player ? 'current' : undefined);
  const boxRow = (box: Box) => (
    <tr key={box.id}>
      <th scope="row">
        {box.face && (
          <span class="dice-text">
            <Die face={box.face} />
          </span>
        )}
        {nameOf(box)}
      </th>
      {state.players.map((_, seat) => (
        <td key={seat} class={current(seat)}>
          <BoxCell {...props} box={box} seat={seat} />
        </td>
      ))}
    </tr>
  );
  const summaryRow = (name: string, cell: (player: CardPlayer) => ComponentChildren) => (
    <tr class="summary">
      <th scope="row">{name}</th>
      {state.players.map((player, seat) => (
        <td key={seat}>{cell(player)}</td>
      ))}
    </tr>
  );
  const afterUpper = rules.boxes.findLastIndex(({ face }) => face !== undefined) + 1;

  return (
    <div ref={scroller} class="scorecard scroller" role="group" aria-label={words.scorecard} tabIndex={0}>
      <table aria-label={words.scorecard}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{common.box}</span>
            </th>
            {state.players.map(({ name, bot }, seat) => (
              <th key={seat} scope="col" class={current(seat)} title={name}>
                {name} {bot && <small>{words.bot}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rules.boxes.slice(0, afterUpper).map(boxRow)}
          {bonus &&
            summaryRow(common.bonus, (player) =>
              player.bonus > 0 ? (
                <strong>{player.bonus}</strong>
              ) : (
                <span class="quiet">{`${player.upper}/${bonus.threshold}`}</span>
              ),
            )}
          {rules.boxes.slice(afterUpper).map(boxRow)}
        </tbody>
        <tfoot>
          {state.players.some(({ extra }) => extra > 0) && summaryRow(common.extras, ({ extra }) => extra)}
          {summaryRow(common.total, ({ total }) => total)}
        </tfoot>
      </table>
    </div>
  );
}
