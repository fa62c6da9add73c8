import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { showError } from '../../app/notices';
import type { TableMove, TableState } from '../../engine/party';
import type { TableView } from '../../engine/protocol';
import { EnteredDice, Keypad } from '../../ui/keypad';
import { consequencesOf, headlineOf, words } from './table-words';

const botPause = 1500;

export interface TableProps {
  view: TableView;
  /** Resolves to whether the move was made. */
  play: (move: TableMove) => Promise<boolean>;
}

function LastResult({ view: { rules, state } }: { view: TableView }) {
  const { last } = state;
  return (
    <div class="result" role="status">
      <p class="thrower">{last?.name}</p>
      <p class={last?.title ? 'headline golden' : 'headline'}>
        {last ? headlineOf(last, rules) : words.ready}
      </p>
      <p class="consequences">{last && consequencesOf(last, rules).join(' · ')}</p>
    </div>
  );
}

function NextPlayer({ state: { phase, turn } }: { state: TableState }) {
  return (
    <p class="next-player" role="status">
      {phase !== 'over' && <span>{phase === 'main' ? words.next : `${words[phase]} · ${words.next}`}</span>}{' '}
      <strong>{turn?.name ?? words.gameOver}</strong>
    </p>
  );
}

function Thrower({
  state,
  name,
  onChange,
}: {
  state: TableState;
  name: string;
  onChange: (name: string) => void;
}) {
  return (
    <label class="field">
      <span>{words.whoThrew}</span>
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
    </label>
  );
}

/** The last throw in large type, whose turn it is, and the means to enter the next. */
export function Bowl({ view, play }: TableProps) {
  const { rules, state, screen_dice: screenDice } = view;
  const [entered, setEntered] = useState('');
  const [thrower, setThrower] = useState('');
  const championsOnly = state.noted === 'champions';
  const botIsNext = screenDice && state.players[state.turn?.seat ?? -1]?.bot;

  // Dice half entered belong to a turn that a skip or an undo has ended.
  useLayoutEffect(() => setEntered(''), [view.record]);

  useEffect(() => {
    if (!botIsNext) return;
    const timer = setTimeout(() => void play({ action: 'throw' }), botPause);
    return () => clearTimeout(timer);
  }, [botIsNext, play]);

  const enter = async (face: number) => {
    if (entered.length === rules.dice) return;
    if (championsOnly && thrower.trim() === '') {
      showError(words.nameFirst);
      return;
    }
    const dice = `${entered}${face}`;
    setEntered(dice);
    if (dice.length < rules.dice) return;
    if (await play({ move: dice, player: thrower.trim() })) setThrower('');
    setEntered('');
  };

  const isEntering = entered !== '';
  return (
    <section class="tray chinese-dice bowl" aria-label={words.throw}>
      <LastResult view={view} />
      <div key={state.last?.move} class={screenDice ? 'thrown' : undefined}>
        <EnteredDice dice={isEntering ? entered : (state.last?.roll ?? '')} count={rules.dice} />
      </div>
      {championsOnly && !state.over ? (
        <Thrower state={state} name={thrower} onChange={setThrower} />
      ) : (
        <NextPlayer state={state} />
      )}
      {!state.over && screenDice && (
        <button type="button" class="button primary large" onClick={() => void play({ action: 'throw' })}>
          {words.throw}
        </button>
      )}
      {!state.over && !screenDice && (
        <Keypad
          sides={rules.sides}
          canErase={isEntering}
          onFace={(face) => void enter(face)}
          onErase={() => setEntered(entered.slice(0, -1))}
        />
      )}
    </section>
  );
}
