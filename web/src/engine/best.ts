// Best cards as src/report/best_report.cpp writes them.
import type { RulesSource } from './rules';

export interface BestCard {
  total: number;
  bonus: number;
  boxes: { id: string; points: number; round: number; roll: string }[];
}

export interface BestGame {
  game: number;
  best: BestCard;
  /** The rest only where answers were given. */
  answer?: number[];
  faults?: {
    kind: 'missing' | 'malformed' | 'impossible' | 'does-not-add-up' | 'not-optimal';
    reason: string;
  }[];
}

export interface BestRequest {
  rules: RulesSource;
  rolls: string;
  rolls_file: string;
  answers?: string;
  answers_file: string;
  only_wrong: boolean;
  /** Which of the listed games to show. */
  first: number;
  count: number;
}

export interface BestAnswer {
  games: number;
  listed: number;
  shown: BestGame[];
  notes: string[];
  wrong?: number;
  surplus_line?: number;
}
