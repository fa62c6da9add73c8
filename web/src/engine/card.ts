// Card games and their reviews as src/report/game_report.cpp writes them.
import type { BestCard } from './best';
import type { Move } from './solve';

export interface CardPlayer {
  name: string;
  bot: boolean;
  /** The points in each filled box. */
  card: Record<string, number>;
  upper: number;
  bonus: number;
  extra: number;
  total: number;
}

export interface Turn extends Move {
  player: number;
  /** As in the record, without the name. */
  text: string;
  /** The last, where dice were noted. */
  roll?: string;
}

export interface CardState {
  phase: 'first-throw' | 'decision' | 'reroll' | 'over';
  over: boolean;
  can_undo: boolean;
  players: CardPlayer[];
  turns: Turn[];
  winners?: number[];
  /** The rest describe the turn in play. */
  player?: number;
  round?: number;
  throws_made?: number;
  rolls_left?: number;
  /** The dice set aside for the coming throw, or for the one just made. */
  kept?: string;
  roll?: string;
  fills?: Move[];
}

export interface CardMove {
  /** Any stretch of a turn as a record has it: "13346", "keep 33 > 33356", "threes", "full-house 25". */
  text?: string;
  /** The earlier turn that `text` replaces. */
  turn?: number;
  /** After the text, the engine throws. */
  roll?: boolean;
  undo?: boolean;
}

/** expected = par + luck - errors + other */
export interface Account {
  total: number;
  expected: number;
  par: number;
  luck: number;
  errors: number;
  other: number;
}

export interface Reason {
  step: number;
  gain_now: number;
  gain_later: number;
  aim?: string;
  aim_chance?: number;
}

export interface PlayerReview extends Account {
  name: string;
  percentile?: number;
  costliest: Reason[];
  hindsight?: BestCard;
}

export type Verdict = 'best' | 'good' | 'for-the-win' | 'inaccuracy' | 'mistake' | 'blunder';

/** A throw and the move after it, or a turn without dice. */
export interface Step {
  player: number;
  round: number;
  /** From 1; 0 without dice. */
  throw: number;
  roll?: string;
  luck: number;
  expected_after_throw: number;
  expected: number;
  move?: Move;
}

export interface Decision extends Step {
  roll: string;
  rolls_left: number;
  move: Move;
  best: Move;
  loss: number;
  verdict: Verdict;
  chance?: number;
  best_chance?: number;
  position: { open: string[]; upper: number; banked: number };
}

export const isDecision = (step: Step): step is Decision => 'verdict' in step;

export interface Review {
  players: PlayerReview[];
  steps: (Step | Decision)[];
}

export interface Trend extends Account {
  name: string;
  history: (Account & { date?: string })[];
}
