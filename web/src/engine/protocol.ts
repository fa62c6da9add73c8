// The operations of the bridge in web/engine: what each takes and what it gives.
import type { BestAnswer, BestRequest } from './best';
import type { CardMove, CardState, Review, Trend } from './card';
import type { EventReport, TableMove, TableState } from './party';
import type { Forecast, PlanRequest } from './plan';
import type { CardRules, LadderRules, Rules, RulesIdentity, RulesSource } from './rules';
import type { Advice, AdviceRequest, Odds, Worth } from './solve';

interface View<GameRules, State> {
  record: string;
  /** Empty when the record has none. */
  date: string;
  screen_dice: boolean;
  rules: GameRules;
  source: RulesSource;
  state: State;
}

export type CardView = View<CardRules, CardState>;
export type TableView = View<LadderRules, TableState>;
export type GameView = CardView | TableView;

export const isTable = (view: GameView): view is TableView => view.rules.kind === 'ladder';
export const isCardGame = (view: GameView): view is CardView => view.rules.kind === 'card';

export interface NewGame {
  rules: RulesSource;
  players: string[];
  bots: string[];
  date: string;
  /** Digits. With a seed the engine throws the dice. */
  seed?: string;
  table?: string;
  champions_only?: boolean;
}

/** With no `record`, the bytes of a file go with the request. Errors name `record_file`. */
interface OfRecord {
  record?: string;
  record_file?: string;
}

interface OfRules {
  rules: RulesSource;
}

interface Operations {
  shipped: [object, { rules: RulesIdentity[] }];
  rules: [OfRules, Rules & { flattened: string }];
  decode: [{ text_file: string }, { text: string }];
  sheet: [OfRules, { html: string }];
  odds: [OfRules, Odds];
  worth: [OfRules, Worth];
  advise: [AdviceRequest, Advice];
  best: [BestRequest, BestAnswer];
  'example-rolls': [OfRules & { seed: number }, { text: string }];
  start: [NewGame, GameView];
  open: [OfRecord, GameView];
  'card-move': [OfRecord & CardMove, CardView];
  'bot-move': [OfRecord & { seed: number }, CardView];
  hint: [OfRecord, Advice];
  review: [OfRecord & { percentiles?: boolean }, Review];
  /** `position` is a line of JSON as `rollwise advise` reads it. */
  'advise-position': [OfRules & { position: string }, Advice];
  trends: [{ games: OfRecord[] }, { players: Trend[] }];
  'table-move': [OfRecord & TableMove, TableView];
  event: [{ tables: OfRecord[] }, EventReport];
  plan: [PlanRequest, Forecast];
}

export type Operation = keyof Operations;
export type Request<Op extends Operation> = Operations[Op][0];
export type Answer<Op extends Operation> = Operations[Op][1];

/** Those that can take seconds. */
export const longOperations = new Set<Operation>([
  'worth',
  'advise',
  'advise-position',
  'best',
  'bot-move',
  'hint',
  'review',
  'trends',
  'plan',
]);
