import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { nameOf, thresholdFor, type BonusRule } from '../../app/format';
import { words } from '../../app/language';
import type { Box, CardPlayer, CardView, Move } from '../../engine/protocol';
import type { OpenGame } from '../../storage/use-game';
import { Die } from '../../ui/dice';
import { Icon } from '../../ui/icon';
import './scorecard.css';
import { WinBarSwitch } from './win-bar';

/** A box that was tapped: an open one for its points, or with `entry` the turn that filled it. */
export interface TappedBox {
  box: Box;
  entry?: number;
}

interface ScorecardProps extends Pick<OpenGame<CardView>, 'view' | 'apply'> {
  onTap: (tapped: TappedBox) => void;
}

export const gainOf = ({ points = 0, extra }: Move) => `${points}${extra ? `+${extra}` : ''}`;

function BoxCell({ view, apply, onTap, box, seat }: ScorecardProps & { box: Box; seat: number }) {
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
        aria-label={words.play.correct(players[seat]?.name ?? '', name, points)}
        onClick={() => onTap({ box, entry: turn })}
      >
        {points}
      </button>
    );
  }
  const next = players[seat]?.next_box;
  if (next !== undefined && next !== box.id) return null;
  const isNext = next !== undefined && phase !== 'over' && <small class="quiet">{words.play.next}</small>;
  if (seat !== mover || players[seat]?.bot) return isNext;

  const fill = fills?.find((legal) => legal.box === box.id);
  if (fill) {
    const gain = gainOf(fill);
    return (
      <button
        type="button"
        class={`offer ${gain === '0' ? 'nothing' : ''} ${fill.extra ? 'long' : ''}`}
        aria-label={words.play.score(gain, name)}
        onClick={() => void apply([{ box: box.id }])}
      >
        <span>{gain}</span>
      </button>
    );
  }
  if (fills) {
    return (
      <span class="quiet" role="img" aria-label={words.play.closed}>
        <Icon name="lock" />
      </span>
    );
  }
  if (phase !== 'first-throw' || view.screen_dice) return isNext;
  return (
    <button
      type="button"
      class="blank"
      aria-label={words.play.enterPoints(name)}
      onClick={() => onTap({ box })}
    >
      <Icon name="pen" />
    </button>
  );
}

/** What has been earned, and the way to the next step. */
function Bonus({ rule, player: { upper, bonus } }: { rule: BonusRule; player: CardPlayer }) {
  const next = thresholdFor(rule, upper);
  return (
    <>
      {bonus > 0 && <strong>{bonus}</strong>}{' '}
      {next > upper && <span class="quiet">{`${upper}/${next}`}</span>}
    </>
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

  // After a throw the finger is on the dice, so the card may move, and does if it shows no box that can be picked.
  useEffect(() => {
    const offers = [...(scroller.current?.querySelectorAll('.offer') ?? [])];
    const isInSight = (offer: Element) => {
      const { x, y, width, height } = offer.getBoundingClientRect();
      return offer.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    if (!offers.some(isInSight)) offers[0]?.scrollIntoView({ block: 'nearest' });
  }, [state.roll]);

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
    <div
      ref={scroller}
      class="scorecard scroller"
      role="group"
      aria-label={words.play.scorecard}
      tabIndex={0}
    >
      <table aria-label={words.play.scorecard} style={{ '--players': state.players.length }}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{words.common.box}</span>
              <WinBarSwitch view={props.view} />
            </th>
            {state.players.map(({ name, bot }, seat) => (
              <th key={seat} scope="col" class={current(seat)} title={name}>
                <span>{name}</span>{' '}
                {bot && <small>{words.play.bot(words.levels[state.level ?? 'perfect'])}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rules.boxes.slice(0, afterUpper).map(boxRow)}
          {bonus && summaryRow(words.common.bonus, (player) => <Bonus rule={bonus} player={player} />)}
          {rules.boxes.slice(afterUpper).map(boxRow)}
          {state.players.some(({ extra }) => extra > 0) &&
            summaryRow(words.common.extras, ({ extra }) => extra)}
        </tbody>
        <tfoot>
          {state.players[0]?.saved !== undefined && summaryRow(words.play.inHand, ({ saved }) => saved)}
          {summaryRow(words.common.total, ({ total }) => total)}
        </tfoot>
      </table>
    </div>
  );
}
