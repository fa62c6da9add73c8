import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EngineError } from 'rollwise';
import { listed, nameById, nameOf } from '../../app/format';
import { words } from '../../app/language';
import { notify, showError } from '../../app/notices';
import type { TableMove, TableState, TableView } from '../../engine/protocol';
import { useRights } from '../../live/live-game';
import { draftAbout } from '../../storage/preferences';
import type { OpenGame } from '../../storage/use-game';
import { Confirm } from '../../ui/dialog';
import { Field } from '../../ui/fields';
import { Bots } from '../../ui/game-controls';
import { EnteredDice, Keypad } from '../../ui/keypad';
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

/** Dice that are half entered lie in the bowl, so they stay through a mend, an undo and a reload. */
export const halfEntered = draftAbout<string>('bowl');

/**
 * Clears half-entered dice when another phone or tab enters a throw, or they would count for the next player. Gives
 * the place to note the count of throws that this screen's own entry will make.
 */
function useOwnThrow({ game: { id }, view: { state, change } }: OpenTable) {
  const own = useRef<number>();
  const seen = useRef(state.throws);
  useLayoutEffect(() => {
    const isOthers = state.throws > seen.current && state.throws !== own.current && !change;
    if (state.throws !== seen.current) own.current = undefined;
    seen.current = state.throws;
    const [entered, setEntered] = halfEntered(id);
    if (!isOthers || !entered) return;
    setEntered();
    notify(words.table.enteredMeanwhile);
  }, [id, state.throws, change]);
  return own;
}

const isStranger = (error: unknown) => error instanceof EngineError && error.fault.code === 'names.unknown';

/** The last throw in large type, whose turn it is, and the means to enter the next. */
export function Bowl(open: OpenTable) {
  const { rules, state, screen_dice: screenDice } = open.view;
  const [entered = '', setEntered] = halfEntered(open.game.id);
  const [thrower, setThrower] = useState('');
  const [unseated, setUnseated] = useState<TableMove & { player: string }>();
  const [isSending, setSending] = useState(false);
  const ownThrow = useOwnThrow(open);
  const championsOnly = state.noted === 'champions';
  const botIsNext = state.players[state.turn?.seat ?? -1]?.bot ?? false;
  const { plays, mends } = useRights();
  const waits = botIsNext || !(championsOnly ? mends() : plays(state.turn?.seat));

  const play = async (moves: TableMove[], onError?: (error: unknown) => void) => {
    ownThrow.current = state.throws + 1;
    setSending(true);
    if (await open.apply(moves, onError)) setThrower('');
    else ownThrow.current = undefined;
    setSending(false);
    // On a slow network the next throw may have been begun meanwhile.
    if (halfEntered(open.game.id)[0]?.length === rules.dice) setEntered();
  };

  const enter = (face: number) => {
    const player = thrower.trim();
    if (championsOnly && player === '') {
      showError(words.table.nameFirst);
      return;
    }
    const move = { kind: 'roll', roll: `${entered.length < rules.dice ? entered : ''}${face}` } as const;
    setEntered(move.roll);
    if (move.roll.length < rules.dice) return;
    void play([championsOnly ? { ...move, player } : move], (error) =>
      isStranger(error) ? setUnseated({ ...move, player }) : showError(error),
    );
  };

  const isEntering = entered !== '';
  return (
    <section class="tray chinese-dice bowl" aria-label={words.table.throw}>
      <LastResult view={open.view} />
      <div key={state.last?.move} class={screenDice ? 'thrown' : undefined}>
        <EnteredDice dice={isEntering ? entered : (state.last?.roll ?? '')} count={rules.dice} />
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
          onClick={() => waits || void play([{ kind: 'roll' }])}
        >
          {words.table.throw}
        </button>
      ) : (
        <Keypad
          sides={rules.sides}
          disabled={waits || (isSending && entered.length === rules.dice - 1)}
          canErase={isEntering}
          endsRun={entered.length >= rules.dice - 1}
          onFace={enter}
          onErase={() => setEntered(entered.slice(0, -1))}
        />
      )}
      {botIsNext && <Bots {...open} />}
      {unseated && (
        <Confirm
          title={words.players.newcomer}
          action={words.table.seatAndEnter}
          onConfirm={() => void play([{ kind: 'joins', player: unseated.player }, unseated])}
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
