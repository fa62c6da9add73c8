// Ladder games as src/report/party_report.cpp writes them.
import type { Entry } from './rules';

export interface Seat {
  seat: number;
  name: string;
}

export interface RankedRoll {
  roll: string;
  rank: string;
}

export type Claim = Seat & RankedRoll;

export interface Award {
  prize: string;
  result: 'won' | 'stolen' | 'gone' | 'by-hand';
  count: number;
  from?: Seat;
}

export interface TitleChange {
  change: 'claimed' | 'taken' | 'fell-short' | 'tied' | 'improved' | 'kept' | 'replaced' | 'passed';
  before: Claim | null;
  holder: Claim | null;
  comparison?: { reason: 'rank' | 'tie' | 'face' | 'spare-sum' | 'spare-high' };
}

export interface Ruling extends Partial<Claim> {
  move: number;
  kind: 'roll' | 'out' | 'skip' | 'leaves' | 'joins' | 'end';
  awards: Award[];
  title?: TitleChange;
  missed_turns: Seat[];
}

export interface TablePlayer extends Seat {
  prizes: Record<string, number>;
  cost?: number;
  present: boolean;
  bot: boolean;
}

export interface TablePrize extends Entry {
  stock: number;
  /** Absent where the captain hands the prize out. */
  left?: number;
}

export interface TableState {
  kind: 'ladder';
  table?: string;
  currency?: string;
  noted: 'all' | 'champions';
  over: boolean;
  phase: 'main' | 'last-round' | 'last-lap' | 'seeking-champion' | 'challenge-lap' | 'over';
  throws: number;
  round?: number;
  turn: Seat | null;
  players: TablePlayer[];
  prizes: TablePrize[];
  champion: Claim | null;
  to_beat?: { chance: number; ranks: { id: string; whole_rank: boolean; rolls: string[] }[] };
  last: Ruling | null;
  story: Ruling[];
}

export type TableMove =
  /** As a record has it. With no player, the one whose turn it is. */
  { move: string; player?: string } | { action: 'throw' | 'undo' };

export interface EventReport {
  prizes: (Entry & { stock: number; won: number; by_hand: number; left: number; won_cost?: number })[];
  currency?: string;
  won_cost?: number;
  final: (RankedRoll & { name: string; table: string; provisional: boolean })[];
  csv: string;
}
