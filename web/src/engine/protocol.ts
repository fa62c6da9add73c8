// The engine's protocol. Its types are generated from protocol/schema.yaml.
import type { CardView, Decision, GameView, Operations, Step, TableView } from '../generated/protocol';

export type * from '../generated/protocol';

export type Operation = keyof Operations;
export type Request<Op extends Operation> = NonNullable<Required<Operations>[Op]['request']>;
export type Answer<Op extends Operation> = NonNullable<Required<Operations>[Op]['answer']>;

export const isTable = (view: GameView): view is TableView => view.rules.kind === 'ladder';
export const isCardGame = (view: GameView): view is CardView => view.rules.kind === 'card';
export const isDecision = (step: Step): step is Decision => 'verdict' in step;
