import { useState } from 'preact/hooks';
import { words } from '../../app/language';
import type { CardMove, CardState } from '../../engine/protocol';
import type { CardView } from '../../engine/protocol';
import { facesOf } from '../../ui/dice';
import { Hand, heldDice } from '../../ui/hand';
import { Icon } from '../../ui/icon';
import { EnteredDice, Keypad } from '../../ui/keypad';

export interface GameProps {
  view: CardView;
  /** Resolves to whether the move was made. */
  play: (move: CardMove) => Promise<boolean>;
}

/** What the player has done with the dice that is not yet a move. */
interface Handling {
  record: string;
  held: number[];
  entered: string;
}

/** The kept dice first, then those just thrown. */
const laidOut = ({ kept = '', roll = '' }: CardState) =>
  kept + facesOf(kept).reduce((rest, face) => rest.replace(String(face), ''), roll);

function guidance({ state, screen_dice }: CardView, isBot: boolean): string {
  if (isBot) return words.play.botPlaying;
  if (state.phase === 'decision' && state.rolls_left === 0) return words.play.mustScore;
  if (state.phase === 'decision') return screen_dice ? words.play.holdOrScore : words.play.keepOrScore;
  if (screen_dice) return words.play.rollFirst;
  return state.phase === 'reroll' ? words.play.newDice : words.play.tapDice;
}

export function TurnTray({ view, play, onHint }: GameProps & { onHint: () => void }) {
  const { record, rules, state } = view;
  const player = state.players[state.player ?? 0];
  const isBot = player?.bot ?? false;
  const isDeciding = state.phase === 'decision';
  const dice = laidOut(state);

  const [handled, setHandled] = useState<Handling>();
  const stillKept = state.rolls_left === 0 ? [] : facesOf(state.kept ?? '').map((_, place) => place);
  const { held, entered } = handled?.record === record ? handled : { held: stillKept, entered: '' };
  const handle = (changes: Partial<Handling>) => setHandled({ record, held, entered, ...changes });

  const kept = isDeciding ? heldDice(dice, held) : (state.kept ?? '');
  const keep = isDeciding ? `keep ${kept || '-'}` : undefined;
  const mayKeep = !isBot && isDeciding && state.rolls_left !== 0;
  const mayThrow = !isBot && (!isDeciding || (mayKeep && kept.length < rules.dice));

  const send = async (move: CardMove) => {
    await play(move);
    // Also when an undo brings this record back, nothing of this handling is left.
    setHandled((now) => (now?.record === record ? undefined : now));
  };
  const enter = (face: number) => {
    const hand = `${kept}${entered}${face}`;
    if (hand.length > rules.dice) return;
    handle({ entered: `${entered}${face}` });
    if (hand.length === rules.dice) void send({ text: keep ? `${keep} > ${hand}` : hand });
  };

  return (
    <section class="tray turn-tray at-table" aria-label={words.play.turn}>
      <header class="spread">
        <div role="status">
          <p>
            <strong>{player?.name}</strong>
            {isDeciding && <span class="unseen">: {facesOf(dice).join(' ')}</span>}
            {isDeciding && ` · ${words.play.rerolls(state.rolls_left ?? 0)}`}
          </p>
          <p class="quiet">{guidance(view, isBot)}</p>
        </div>
        <button type="button" class="button" disabled={isBot || !isDeciding} onClick={onHint}>
          <Icon name="hint" /> {words.play.hint}
        </button>
      </header>
      {isDeciding && entered === '' ? (
        <div key={record} class={view.screen_dice || isBot ? 'thrown' : undefined}>
          <Hand dice={dice} held={held} onHold={mayKeep ? (places) => handle({ held: places }) : undefined} />
        </div>
      ) : (
        <EnteredDice dice={kept + entered} count={rules.dice} />
      )}
      {view.screen_dice ? (
        <button
          type="button"
          class="button primary large"
          aria-disabled={!mayThrow}
          onClick={() => mayThrow && void send({ text: keep, roll: true })}
        >
          {isDeciding && mayThrow ? words.play.rollAgain(rules.dice - kept.length) : words.play.roll}
        </button>
      ) : (
        <Keypad
          sides={rules.sides}
          disabled={!mayThrow}
          canErase={entered !== ''}
          onFace={enter}
          onErase={() => handle({ entered: entered.slice(0, -1) })}
        />
      )}
    </section>
  );
}
