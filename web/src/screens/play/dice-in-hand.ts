// What the player has done with the dice that is not yet a move. It outlasts a reload, a mend and an undo.
import type { CardView } from '../../engine/protocol';
import { draft, remembered } from '../../storage/preferences';
import type { OpenGame } from '../../storage/use-game';
import { facesOf } from '../../ui/dice';

/** Without it, only the dice that a turn ended with are entered. */
export const notesEveryThrow = remembered('every-throw', false);

interface Handling {
  held: number[];
  entered: string;
  isBonusThrow: boolean;
  /** Only hints need it, in a turn whose throws are not noted. */
  announced?: string;
  /** The game had so many turns when this became a move. It comes back if that move is undone. */
  usedAt?: number;
}

const handlings = draft<Record<string, Handling>>('typed-dice', {});
const mostKept = 30;

export interface DiceInHand extends Handling {
  handle: (changes: Partial<Handling>) => void;
  /** Call it once the dice are part of a move. */
  markUsed: () => void;
  /** All the dice of a turn whose throws are not noted, once they are entered. */
  finalDice?: string;
}

export function diceInHand({ game, view, live }: OpenGame<CardView>): DiceInHand {
  const { state, rules } = view;
  const isFirstThrow = state.phase === 'first-throw';
  // In a live game another phone may enter this turn, and the dice typed here must not wait for the next.
  const moment = isFirstThrow ? (live ? [state.round] : []) : [state.round, state.throws_made, state.roll];
  const key = [game.id, state.players[state.player ?? 0]?.name, ...moment].join(' ');
  const kept = handlings.value[key];
  const wasUndone = kept?.usedAt === state.turns.length && (view.redo ?? view.undo?.action !== 'correction');
  const handling =
    kept && (kept.usedAt === undefined || wasUndone)
      ? kept
      : { held: facesOf(state.kept ?? '').map((_, place) => place), entered: '', isBonusThrow: false };
  const handle = (changes: Partial<Handling>) => {
    const others = Object.entries(handlings.value).filter(([other]) => other !== key);
    const changed = { ...handling, usedAt: undefined, ...changes };
    handlings.value = { ...Object.fromEntries(others.slice(-mostKept)), [key]: changed };
  };
  return {
    ...handling,
    handle,
    markUsed: () => handle({ usedAt: state.turns.length }),
    finalDice: isFirstThrow && handling.entered.length === rules.dice ? handling.entered : undefined,
  };
}
