// The position that Advice shows. All of it is in the address, so it can be shared and outlives a reload.
import { useLayoutEffect } from 'preact/hooks';
import { words } from '../../app/language';
import { notify } from '../../app/notices';
import { numberParam, param, setParams, type Params } from '../../app/router';
import type { CardRules, CardSums } from '../../engine/protocol';
import { draft } from '../../storage/preferences';

export const goals = ['mean', 'target', 'opponent'] as const;
export type Goal = (typeof goals)[number];

export const goalInLink = (): Goal =>
  goals.find((goal) => param('goal') === goal) ??
  goals.find((goal) => param(goal) !== undefined) ??
  (param('opponent_total') === undefined ? 'mean' : 'opponent');

export interface Turn {
  /** The dice entered so far, those kept from the throw before first. */
  roll: string;
  /** How many of them were kept. */
  kept: number;
  /** Which throw it is, from 1. */
  made: number;
  /** The turn's own throws, with one that a phone app has granted; and those with the throws in hand. */
  ordinary: number;
  most: number;
  announced?: string;
  /** All the dice were thrown again, under rules that then let them fill the announced column. */
  isByHand: boolean;
}

export function turnInLink(rules: CardRules, card: CardSums | undefined): Turn {
  const left = numberParam('left');
  // A link may ask for a bonus throw by its count of rerolls alone.
  const ordinary = Math.max(rules.rolls + (param('bonus') ? 1 : 0), (left ?? 0) + 1);
  const made = left === undefined ? 1 : ordinary - left + (numberParam('spent') ?? 0);
  // One die too many is left for the engine to refuse.
  const roll = (param('roll') ?? '').replace(/\D/g, '').slice(0, rules.dice + 1);
  const kept = Math.min(numberParam('kept') ?? 0, roll.length);
  const announced = made > 1 ? param('announced') : undefined;
  const isByHand =
    param('hand') !== undefined && !announced && rules.columns?.some(({ by_hand }) => by_hand) === true;
  return {
    roll,
    kept,
    made,
    ordinary,
    announced,
    isByHand,
    most: Math.max(made, ordinary + (card?.spare_throws ?? 0)),
  };
}

/** How an address and the engine count a throw: by the turn's own rerolls left, and the throws in hand spent. */
export const countsOf = ({ made, ordinary }: Turn) => ({
  left: Math.max(0, ordinary - made),
  spent: Math.max(0, made - ordinary),
});

export function throwParams(rules: CardRules, turn: Turn): Params {
  const { left, spent } = countsOf(turn);
  return { left, spent: spent || undefined, bonus: turn.ordinary > rules.rolls ? 1 : undefined };
}

export const newTurn: Params = {
  roll: undefined,
  kept: undefined,
  left: undefined,
  spent: undefined,
  bonus: undefined,
  announced: undefined,
  hand: undefined,
};

export const newCards: Params = {
  ...newTurn,
  card: undefined,
  saved: undefined,
  opponent: undefined,
  opponent_saved: undefined,
  opponent_total: undefined,
};

const partsOfGame = ['rules', ...Object.keys(newCards)];
const mostSteps = 100;

/** What can be taken back, each with the position before it. */
export const steps = draft<{ name: string; before: Params }[]>('advice-steps', []);

const lastSeen = draft('advice-position', '');

const positionInLink = () => Object.fromEntries(partsOfGame.map((key) => [key, param(key) ?? '']));

/** Forgets the steps when the screen opens on another position than they led to, as it does from a link. */
export function useOwnSteps() {
  const position = JSON.stringify(positionInLink());
  useLayoutEffect(() => {
    if (JSON.stringify(positionInLink()) !== lastSeen.peek()) steps.value = [];
  }, []);
  useLayoutEffect(() => {
    lastSeen.value = position;
  }, [position]);
}

export function change(name: string, changes: Params) {
  steps.value = [...steps.value.slice(1 - mostSteps), { name, before: positionInLink() }];
  setParams(changes);
}

export function undo() {
  const last = steps.value.at(-1);
  if (!last) return;
  steps.value = steps.value.slice(0, -1);
  setParams(last.before);
  notify(words.moves.undone(last.name));
}

/** Holds the dice, and leaves room for those of the next throw. `entered` are the first of them. */
export function keep(rules: CardRules, turn: Turn, dice: string, entered = '') {
  const name = dice === '' ? words.options.keepNone : words.advice.keeping(Array.from(dice).join(' '));
  const next = throwParams(rules, { ...turn, made: turn.made + 1 });
  change(name, {
    roll: dice + entered,
    kept: dice.length || undefined,
    announced: turn.announced,
    hand: dice === '' && rules.columns ? 1 : undefined,
    ...next,
  });
}
