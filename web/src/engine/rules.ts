// Rules as src/report/rules_report.cpp writes them.

/** A shipped name, or the text of a rule file. */
export type RulesSource = string | { toml: string };

export interface Entry {
  id: string;
  names: { en: string; zh?: string };
}

export interface RulesIdentity {
  /** Absent for house rules. */
  id?: string;
  /** The shipped rules that a house rule starts from. */
  extends?: string;
  name: string;
  about: string;
  kind: 'card' | 'ladder';
  dice: number;
  sides: number;
}

export interface Box extends Entry {
  possible_points: number[];
  /** Of an upper box. */
  face?: number;
}

export interface CardRules extends RulesIdentity {
  kind: 'card';
  rolls: number;
  boxes: Box[];
  bonus?: { threshold: number; points: number };
  joker?: { box: string; extra: number };
}

export interface Rank extends Entry {
  match: string[];
  prize?: string;
  tie_breaks: string[];
  also: string[];
  sweeps: string[];
  ends_game: boolean;
}

export interface Prize extends Entry {
  count: number;
  cost?: number;
  champion: boolean;
  when_gone: 'nothing' | 'steal';
}

export interface LadderRules extends RulesIdentity {
  kind: 'ladder';
  ranks: Rank[];
  prizes: Prize[];
  currency: string;
  play: { champion_roll: string; die_out: string };
  end: { rounds: number; then: string; no_champion: string };
  in_words: { en: string; zh: string }[];
}

export type Rules = CardRules | LadderRules;
