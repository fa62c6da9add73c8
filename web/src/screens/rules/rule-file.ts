// What the form does to a rule file. It writes only what differs from the game that the file extends.
import { parse, stringify } from 'smol-toml';

export interface BoxKeys {
  id: string;
  names?: Record<string, string>;
  face?: number;
  match?: string | string[];
  total?: number | { min?: number; max?: number };
  points?: number | number[] | string;
  throw_bonus?: number | number[];
  first_throw_wins?: boolean;
  needs?: string;
  aliases?: string | string[];
  before?: string;
}

export interface ColumnKeys {
  id: string;
  names?: Record<string, string>;
  order?: string;
  times?: number;
  announce?: boolean;
  by_hand?: boolean;
}

export interface BonusStep {
  threshold: number;
  points: number;
}

export interface RuleKeys {
  name?: string;
  remove?: string | string[];
  remove_columns?: string | string[];
  rolls?: number;
  last_turn_rolls?: number;
  order?: string;
  saved_throws?: boolean;
  bonus_throws?: number;
  bonus?: Partial<BonusStep> & { steps?: BonusStep | BonusStep[] };
  joker?: { box?: string; rule?: string; extra?: number };
  spread?: false | { high?: string; low?: string; times?: string | false };
  box?: BoxKeys[];
  column?: ColumnKeys[];
}

/** `whole` is the file merged with `original`, the game that it extends. */
export interface RuleFile {
  own: RuleKeys;
  whole: RuleKeys;
  original: RuleKeys;
}

export const readKeys = (toml: string) => parse(toml) as RuleKeys;

export const asList = <Item>(value: Item | Item[] = []) => (Array.isArray(value) ? value : [value]);

/** What a file means by leaving these keys out. */
const defaults = { rolls: 3, order: 'free', saved_throws: false, bonus_throws: 0 };

export const topKeys = ({ own, original }: RuleFile) => ({ ...defaults, ...original, ...own });

const isSame = (first: unknown, second: unknown) => JSON.stringify(first) === JSON.stringify(second);

const valueOf = (keys: object | undefined, key: string) =>
  (keys as Record<string, unknown> | undefined)?.[key];

/** The keys that have a value, and one that the original lacks. */
function differing<Keys extends object>(keys: Keys, original: object | undefined): Partial<Keys> {
  const differs = ([key, value]: [string, unknown]) =>
    value !== undefined && !isSame(value, valueOf(original, key));
  return Object.fromEntries(Object.entries(keys).filter(differs)) as Partial<Keys>;
}

const unlessEmpty = <Value extends object>(value: Value) =>
  Object.keys(value).length > 0 ? value : undefined;

/** The file with these keys. The comments of its `earlier` text move to the top. */
export function writeKeys(keys: RuleKeys, earlier: string): string {
  const stringsAndComments = /"(?:\\.|[^"\\\n])*"|'[^'\n]*'|#.*/g;
  const comments = earlier.match(stringsAndComments)?.filter((part) => part.startsWith('#')) ?? [];
  return [...comments, stringify(keys)].join('\n');
}

export function withKeys({ own, original }: RuleFile, changes: RuleKeys): RuleKeys {
  const inherited = Object.fromEntries(Object.keys(changes).map((key) => [key, undefined]));
  // A name is never inherited.
  return { ...own, ...inherited, ...differing(changes, { ...defaults, ...original, name: '' }) };
}

export function withTable<Name extends 'bonus' | 'joker'>(
  { own, original }: RuleFile,
  name: Name,
  changes: RuleKeys[Name],
): RuleKeys {
  return {
    ...own,
    [name]: unlessEmpty(differing({ ...own[name], ...changes }, { steps: [], ...original[name] })),
  };
}

const successorOf = (boxes: BoxKeys[], id: string) => boxes[boxes.findIndex((box) => box.id === id) + 1]?.id;

const losesKey = (earlier: unknown, later: unknown): boolean =>
  typeof earlier === 'object' && !Array.isArray(earlier) && typeof later === 'object'
    ? Object.entries(earlier ?? {}).some(([key, value]) => losesKey(value, valueOf(later ?? {}, key)))
    : later === undefined;

/** Adds the box, or changes the one with its id. */
export function withBox({ own, whole, original }: RuleFile, box: BoxKeys): RuleKeys {
  const [entries, boxes] = [own.box ?? [], whole.box ?? []];
  const inherited = original.box?.find(({ id }) => id === box.id);
  const earlier = entries.find(({ id }) => id === box.id);
  const wasRemoved = asList(own.remove).includes(box.id);
  // Merging cannot take a key away, so a box that loses one is removed and written afresh in its place.
  const isRewritten = inherited && losesKey(inherited, box);
  const keys = isRewritten
    ? { ...box, before: successorOf(boxes, box.id) }
    : { id: box.id, ...differing(box, inherited), before: wasRemoved ? undefined : earlier?.before };
  const entry = differing(keys, undefined) as BoxKeys;
  const written = Object.keys(entry).length > 1 || !inherited ? [entry] : [];
  const removed = asList(own.remove).filter((id) => id !== box.id);
  return {
    ...own,
    remove: unlessEmpty(isRewritten ? [...removed, box.id] : removed),
    box: unlessEmpty(
      earlier ? entries.flatMap((one) => (one === earlier ? written : [one])) : [...entries, ...written],
    ),
  };
}

export function withoutBox(file: RuleFile, id: string): RuleKeys {
  const { own, whole, original } = file;
  const boxes = whole.box ?? [];
  const others = (own.box ?? [])
    .filter((box) => box.id !== id)
    .map((box) => (box.before === id ? { ...box, before: successorOf(boxes, id) } : box));
  const isInherited = original.box?.some((box) => box.id === id);
  return {
    ...(whole.joker?.box === id ? withTable(file, 'joker', { rule: 'none', extra: 0 }) : own),
    remove: unlessEmpty([...new Set([...asList(own.remove), ...(isInherited ? [id] : [])])]),
    box: unlessEmpty(others),
  };
}

/** Changes some keys of the column with that id. */
export function withColumn({ own, original }: RuleFile, changes: ColumnKeys): RuleKeys {
  const { id } = changes;
  const inherited = original.column?.find((column) => column.id === id);
  const entries = own.column ?? [];
  const earlier = entries.find((column) => column.id === id);
  const usual = {
    order: own.order ?? original.order ?? 'free',
    times: 1,
    announce: false,
    by_hand: false,
    ...inherited,
  };
  const entry = { id, ...differing({ ...earlier, ...changes }, usual) };
  const written = Object.keys(entry).length > 1 || !inherited ? [entry] : [];
  const column = earlier
    ? entries.flatMap((one) => (one === earlier ? written : [one]))
    : [...entries, ...written];
  return { ...own, column: unlessEmpty(column) };
}

export function withoutColumn({ own, original }: RuleFile, id: string): RuleKeys {
  const isInherited = original.column?.some((column) => column.id === id);
  return {
    ...own,
    remove_columns: unlessEmpty([...asList(own.remove_columns), ...(isInherited ? [id] : [])]),
    column: unlessEmpty((own.column ?? []).filter((column) => column.id !== id)),
  };
}
