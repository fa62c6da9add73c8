// What the server of live games says. docs/live.md describes it.
import type { Fault, GameView, History, RulesSource } from '../engine/protocol';

export interface Seating {
  revision: number;
  /** The last revision that did more than add moves. */
  mended: number;
  host: boolean;
  hints: boolean;
  for_hints: boolean;
  host_keeps_score: boolean;
  seats: { holder: 'you' | 'other' | 'moving' | 'none'; plays: boolean }[];
}

export interface LiveState extends Seating {
  /** The server referees number 0, which is a room's only game or a party's final. Tables count from 1. */
  table: number;
  record: string;
  history: History;
  /** At a party's table: when each move arrived, in seconds. */
  times?: number[];
}

export interface Note {
  number: number;
  time: number;
  own: boolean;
  text: string;
}

export interface Party {
  rules: RulesSource;
  tables: string[];
  captain_of?: number;
  /** Only the host is given the captains' tokens. */
  tokens?: string[];
}

export interface Welcome {
  host: boolean;
  lan_link?: string;
  party?: Party;
}

export type Outcome = Pick<GameView, 'change' | 'conflict'>;

export interface ServerMessage {
  id?: string;
  answer?: object;
  error?: Fault;
  game?: LiveState;
  gone?: { table: number };
  notes?: Note[];
}
