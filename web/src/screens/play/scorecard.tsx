import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { nameOf, rowsOf } from '../../app/format';
import { words } from '../../app/language';
import type { CardPlayer, CardView } from '../../engine/protocol';
import { Die } from '../../ui/dice';
import { BonusCell, BoxCell, type CardProps } from './card-cell';
import './scorecard.css';
import { WinBarSwitch } from './win-bar';

const sideways = matchMedia('(orientation: landscape) and (max-height: 30rem)');
const isSideways = signal(sideways.matches);
sideways.addEventListener('change', () => (isSideways.value = sideways.matches));

const arrows: Partial<Record<string, [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveFocus(event: KeyboardEvent) {
  const step = arrows[event.key];
  const cell = event.target instanceof Element ? event.target.closest('td') : null;
  if (!step || !cell) return;
  event.preventDefault();
  const rows = [...(cell.closest('tbody')?.rows ?? [])];
  let [row, column] = [rows.findIndex((one) => one.contains(cell)), cell.cellIndex];
  for (let next; (next = rows[(row += step[0])]?.cells[(column += step[1])]);) {
    const button = next.querySelector('button');
    button?.focus();
    if (button) return;
  }
}

const remarkOn = ({ bot, left }: CardPlayer, { state }: CardView) =>
  left ? words.play.left : bot ? words.play.bot(words.levels[state.level ?? 'perfect']) : '';

function Heading({ name, remark }: { name: string; remark: string }) {
  // The type shrinks with the longest word, so that none is broken. A Chinese character is two letters wide.
  const widths = name.split(' ').map((word) => word.replace(/\p{Script=Han}/gu, 'xx').length);
  return (
    <div style={{ '--letters': Math.max(...widths) }}>
      <span>{name}</span> {remark && <small>{remark}</small>}
    </div>
  );
}

const arrowOf = { down: '↓', up: '↑' };

interface PartProps extends CardProps {
  /** Its rows, by their places in the engine's layout. */
  places: number[];
  /** It then has the totals. */
  isLast: boolean;
  /** A card of columns shows one seat at a time. */
  only?: number;
}

function Part({ places, isLast, only, ...props }: PartProps) {
  const { rules, state } = props.view;
  const rows = rowsOf(rules);
  const scroller = useRef<HTMLDivElement>(null);

  // Sideways only: the page must not jump from under a finger.
  useEffect(() => {
    const column = scroller.current?.querySelector<HTMLElement>('th.current');
    if (!column || !scroller.current) return;
    const peek = Math.min(column.offsetWidth / 2, 24);
    scroller.current.scrollLeft =
      column.offsetLeft + column.offsetWidth + peek - scroller.current.clientWidth;
  }, [state.player]);

  // After a throw the finger is on the dice, so a card that is too long may move to show a box that can be picked.
  useEffect(() => {
    if (only !== undefined && only !== state.player) return;
    const offers = [...(scroller.current?.querySelectorAll('.offer') ?? [])];
    const isInSight = (offer: Element) => {
      const { x, y, width, height } = offer.getBoundingClientRect();
      return offer.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    if (!offers.some(isInSight)) offers[0]?.scrollIntoView({ block: 'nearest' });
  }, [state.roll, state.player, only, props.ways]);

  const current = (seat: number) => (seat === state.player ? 'current' : undefined);
  const cardRow = (place: number) => {
    const row = rules.rows[place];
    const cells = state.players.flatMap(({ columns }, seat) =>
      (seat === (only ?? seat) ? columns : []).map((column) => ({ seat, cell: column.cells[place] ?? {} })),
    );
    const box = rows.find(({ id }) => id === row?.box);
    if (!box) {
      const isBonus = row?.kind === 'bonus';
      const { bonus, extras, spread, sum } = words.common;
      return (
        <tr key={place} class="summary">
          <th scope="row">{{ box: '', bonus, extra: extras, spread, sum }[row?.kind ?? 'box']}</th>
          {cells.map(({ cell }, index) => (
            <td key={index}>{isBonus ? <BonusCell {...cell} /> : cell.points}</td>
          ))}
        </tr>
      );
    }
    return (
      <tr key={place}>
        <th scope="row">
          {box.face && (
            <span class="dice-text">
              <Die face={box.face} />
            </span>
          )}
          {nameOf(box)}
        </th>
        {cells.map(({ seat, cell }, index) => (
          <td key={index} class={only === undefined || cell.offer ? current(seat) : undefined}>
            <BoxCell
              {...props}
              {...{ seat, cell }}
              box={rules.boxes.find(({ id }) => id === cell.box) ?? box}
            />
          </td>
        ))}
      </tr>
    );
  };
  const footRow = (name: string, cell: (player: CardPlayer) => ComponentChildren) => (
    <tr class="summary">
      <th scope="row">{name}</th>
      {state.players.map((player, seat) => (
        <td key={seat}>{cell(player)}</td>
      ))}
    </tr>
  );

  const columns = rules.columns?.length ?? state.players.length;
  const label =
    only === undefined ? words.play.scorecard : words.play.cardOf(state.players[only]?.name ?? '');
  return (
    <div ref={scroller} class="scorecard scroller" role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label} style={{ '--columns': columns }} onKeyDown={moveFocus}>
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{words.common.box}</span>
              {isLast && <WinBarSwitch view={props.view} />}
            </th>
            {rules.columns?.map((column) => (
              <th key={column.id} scope="col" title={nameOf(column)}>
                <Heading
                  name={nameOf(column)}
                  remark={[column.order && arrowOf[column.order], column.times && `×${column.times}`]
                    .filter(Boolean)
                    .join(' ')}
                />
              </th>
            )) ??
              state.players.map((player, seat) => (
                <th key={seat} scope="col" class={current(seat)} title={player.name}>
                  <Heading name={player.name} remark={remarkOn(player, props.view)} />
                </th>
              ))}
          </tr>
        </thead>
        <tbody>{places.map(cardRow)}</tbody>
        {isLast && only === undefined && (
          <tfoot>
            {state.players[0]?.saved !== undefined && footRow(words.play.inHand, ({ saved }) => saved)}
            {footRow(words.common.total, ({ total }) => total)}
          </tfoot>
        )}
      </table>
    </div>
  );
}

/** On a phone that is held sideways, the card's halves stand side by side. */
function Halves(props: CardProps & { only?: number }) {
  const { rules, state } = props.view;
  // Extras are rare, so their row takes no room until someone has them.
  const hasExtras = state.players.some(({ extra }) => extra > 0);
  const places = rules.rows.flatMap(({ kind }, place) => (kind !== 'extra' || hasExtras ? [place] : []));
  const half = isSideways.value ? Math.floor(places.length / 2) : 0;
  return (
    <div class="cards">
      {half > 0 && <Part {...props} places={places.slice(0, half)} isLast={false} />}
      <Part {...props} places={places.slice(half)} isLast />
    </div>
  );
}

/** Cards of columns lie side by side, a swipe apart, under a tab for each player. */
function Pages(props: CardProps) {
  const { players, player: mover } = props.view.state;
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  const show = (seat: number) => strip.current?.scrollTo({ left: seat * strip.current.clientWidth });
  // The card of the person who played last stays in view while the bots play.
  const person = mover !== undefined && !players[mover]?.bot ? mover : undefined;
  useEffect(() => {
    if (person !== undefined) show(person);
  }, [person, props.view.record]);
  return (
    <div class="card-pages">
      <div class="card-tabs">
        {players.map((player, seat) => (
          <button
            key={seat}
            type="button"
            class={seat === mover ? 'current' : undefined}
            aria-pressed={seat === shown}
            onClick={() => show(seat)}
          >
            <span>{player.name}</span> <small>{remarkOn(player, props.view)}</small>{' '}
            {player.saved !== undefined && <small>{words.advice.inHand(player.saved)}</small>}{' '}
            <strong>{player.total}</strong>
          </button>
        ))}
      </div>
      <div
        ref={strip}
        class="card-strip"
        onScroll={({ currentTarget }) =>
          setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
        }
      >
        {players.map((_, seat) => (
          <Halves key={seat} {...props} only={seat} />
        ))}
      </div>
    </div>
  );
}

export const Scorecard = (props: CardProps) =>
  props.view.rules.columns ? <Pages {...props} /> : <Halves {...props} />;
