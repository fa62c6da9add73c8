// A party's forecast as src/report/plan_report.cpp writes it. A simulated figure `x` has `x_error` beside it.
import type { Entry, RulesSource } from './rules';

export interface PlanRequest {
  rules: RulesSource;
  players: number;
  tables: number;
  seconds_per_throw: number;
  /** Asks for a stock that lets every table finish in this time. */
  minutes?: number;
  confidence: number;
}

/** A figure with its error, where it has one. */
export type Figured<Key extends string> = Record<Key, number> & Partial<Record<`${Key}_error`, number>>;

export interface Spread extends Figured<'mean_minutes' | 'mean_rolls'> {
  percentiles: ({ percent: number } & Figured<'minutes'>)[];
  distribution: { rolls: number; chance: number }[];
}

export interface Shopping {
  shopping: (Entry & { per_table: number; count: number; cost?: number })[];
  cost?: number;
}

export type StockOutlook = Shopping & Figured<'in_time' | 'no_champion' | 'mean_minutes'>;

export interface Recommendation {
  minutes: number;
  fits: boolean;
  own: StockOutlook;
  recommended?: StockOutlook;
  smallest?: StockOutlook;
}

export interface Forecast extends Spread, Shopping, Figured<'no_champion'> {
  tables: number;
  seconds_per_throw: number;
  slowest: Spread;
  last_prize: ({ id: string } & Figured<'chance'>)[];
  seats: Figured<'ordinary'>[];
  currency?: string;
  simulated_games?: number;
  recommendation?: Recommendation;
}
