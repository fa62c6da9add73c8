import { useState } from 'preact/hooks';
import { EngineError } from 'rollwise';
import { listed, nameById, nameOf } from '../../app/format';
import { words } from '../../app/language';
import { showError } from '../../app/notices';
import type { TableMove, TableState, TableView } from '../../engine/protocol';
import { useRights } from '../../live/live-game';
import type { OpenGame } from '../../storage/use-game';
import { Confirm } from '../../ui/dialog';
import { Field } from '../../ui/fields';
import { Bots } from '../../ui/game-controls';
import { EnteredDice, Keypad } from '../../ui/keypad';
import { useHalfEntered, useInOrder } from './entering';
import { championPrize, consequencesOf, headlineOf } from './rulings';

export type OpenTable = OpenGame<TableView>;

function LastResult({ view: { rules, state } }: { view: TableView }) {
  const { last } = state;
  return (
    <div class="result" role="status">
      <p class="thrower">{last?.name}</p>
      <p class={last?.title ? 'headline golden' : 'headline'}>
        {last ? headlineOf(last, rules) : words.table.ready}
      </p>
      <p class="consequences">{last && consequencesOf(last, rules).join(' · ')}</p>
    </div>
  );
}

function NextPlayer({ state: { phase, turn } }: { state: TableState }) {
  const stage = phase === 'main' || phase === 'over' ? [] : [words.table[phase]];
  return (
    <p class="next-player" role="status">
      <span>{[...stage, words.table.next].join(' · ')}</span>{' '}
      <strong style={{ '--letters': turn?.name.length }}>{turn?.name}</strong>
    </p>
  );
}

interface ThrowerProps {
  state: TableState;
  name: string;
  onChange: (name: string) => void;
}

export function Thrower({ state, name, onChange }: ThrowerProps) {
  return (
    <Field label={words.table.whoThrew}>
      <input
        type="text"
        list="seated"
        value={name}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id="seated">
        {state.players.map((player) => (
          <option key={player.seat} value={player.name} />
        ))}
      </datalist>
    </Field>
  );
}

const isStranger = (error: unknown) => error instanceof EngineError && error.fault.code === 'names.unknown';

/** The last throw in large type, whose turn it is, and the means to enter the next. */
export function Bowl(open: OpenTable) {
  const { rules, state, screen_dice: screenDice } = open.view;
  const [entered = '', setEntered] = useHalfEntered(open);
  const [thrower, setThrower] = useState('');
  const [unseated, setUnseated] = useState<TableMove & { player: string }>();
  const [waiting, play] = useInOrder(open, () => setThrower(''));
  const championsOnly = state.noted === 'champions';
  const botIsNext = state.players[state.turn?.seat ?? -1]?.bot ?? false;
  const { plays, mends } = useRights();
  const waits = botIsNext || !(championsOnly ? mends() : plays(state.turn?.seat));

  const enter = (face: number) => {
    const player = thrower.trim();
    if (championsOnly && player === '') {
      showError(words.table.nameFirst);
      return;
    }
    const move = { kind: 'roll', roll: `${entered.length < rules.dice ? entered : ''}${face}` } as const;
    const isWhole = move.roll.length === rules.dice;
    setEntered(isWhole ? undefined : move.roll);
    if (!isWhole) return;
    play({
      moves: [championsOnly ? { ...move, player } : move],
      onError: (error) => (isStranger(error) ? setUnseated({ ...move, player }) : showError(error)),
    });
  };

  const isEntering = entered !== '';
  const latest = waiting.at(-1)?.moves.at(-1) ?? state.last;
  return (
    <section class="tray chinese-dice bowl" aria-label={words.table.throw}>
      <LastResult view={open.view} />
      <div key={state.last?.move} class={screenDice ? 'thrown' : undefined}>
        <EnteredDice dice={isEntering ? entered : (latest?.roll ?? '')} count={rules.dice} />
      </div>
      {championsOnly ? (
        <Thrower state={state} name={thrower} onChange={setThrower} />
      ) : (
        <NextPlayer state={state} />
      )}
      {screenDice ? (
        <button
          type="button"
          class="button primary large"
          aria-disabled={waits}
          onClick={() => waits || void open.apply([{ kind: 'roll' }])}
        >
          {words.table.throw}
        </button>
      ) : (
        <Keypad
          sides={rules.sides}
          disabled={waits}
          canErase={isEntering}
          endsRun={entered.length === rules.dice - 1}
          onFace={enter}
          onErase={() => setEntered(entered.slice(0, -1))}
        />
      )}
      {botIsNext && <Bots {...open} />}
      {unseated && (
        <Confirm
          title={words.players.newcomer}
          action={words.table.seatAndEnter}
          onConfirm={() => play({ moves: [{ kind: 'joins', player: unseated.player }, unseated] })}
          onClose={() => setUnseated(undefined)}
        >
          {words.table.notSeated(unseated.player, listed(state.players.map(({ name }) => name)))}
        </Confirm>
      )}
    </section>
  );
}

/** A table ends on its winner. What the last throw won has still to be handed over, so it is said too. */
export function Winner({ view: { rules, state } }: { view: TableView }) {
  const { champion, last } = state;
  const prize = championPrize(rules);
  return (
    <section class="tray chinese-dice bowl" aria-label={words.table.gameOver}>
      <div class="result" role="status">
        <p class="thrower">
          {[
            words.table.gameOver,
            ...(prize ? [rules.final ? nameOf(prize) : words.table.champion] : []),
          ].join(' · ')}
        </p>
        {prize && <p class="headline golden">{champion?.name ?? words.table.vacant}</p>}
        {champion && <p class="consequences">{nameById(rules.ranks, champion.rank)}</p>}
      </div>
      {champion && <EnteredDice dice={champion.roll} count={rules.dice} />}
      {last?.name !== undefined && last.awards.length > 0 && (
        <p>{words.table.lastThrow(last.name, consequencesOf(last, rules).join(' · '))}</p>
      )}
    </section>
  );
}
