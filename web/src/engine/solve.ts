// Optimal play as src/report/solve_report.cpp writes it.
import type { RulesSource } from './rules';

/** Either `keep`, or `box` with `points`. */
export interface Move {
  keep?: string;
  box?: string;
  points?: number;
  extra?: number;
}

export interface Option extends Move {
  expected: number;
  loss: number;
  /** Of the target, or of beating the opponent. */
  chance?: number;
}

export interface Advice {
  roll: string;
  rolls_left: number;
  options: Option[];
}

export interface AdviceRequest {
  rules: RulesSource;
  roll: string;
  rolls_left: number;
  /** As on the command line: "ones=3,yahtzee=50,extra=100". */
  card: string;
  target?: number;
  opponent?: string;
}

export interface Worth {
  expected: number;
}

export interface Odds {
  outcomes: { id: string; chance: number }[];
}
