import type { Box, CardRules, Entry, Move, Wordings } from '../engine/protocol';
import { catalogue, language, words } from './language';
import { withMarks } from './phrase';

export const decimal = (value: number, places = 1) =>
  withMarks(
    value.toLocaleString('en', { minimumFractionDigits: places, maximumFractionDigits: places }),
    catalogue.value,
  );

export const whole = (value: number) => decimal(value, 0);

export function signed(value: number, places = 1): string {
  const size = decimal(Math.abs(value), places);
  return /[1-9]/.test(size) ? `${value < 0 ? '−' : '+'}${size}` : size;
}

/** A chance that is not quite 0 or 1 is never shown as either. */
export function percent(chance: number, places = 1): string {
  const step = 10 ** -places;
  const roundingNoise = 1e-12;
  if (chance > roundingNoise && 100 * chance < step / 2) return `<${decimal(step, places)}%`;
  if (1 - chance > roundingNoise && 100 * (1 - chance) < step / 2) return `>${decimal(100 - step, places)}%`;
  return `${decimal(100 * chance, places)}%`;
}

export const signedPercent = (change: number, places = 1) => `${signed(100 * change, places)}%`;

export const listed = (items: readonly string[]) => items.join(words.language.separator);

/** Gives the points of a box with any extra beside them, as in "30+100". */
export const gainOf = ({ points = 0, extra }: Move) => `${points}${extra ? `+${extra}` : ''}`;

export const dayOf = (time: number) =>
  new Date(time).toLocaleDateString(words.language.locale, {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
  });

/** Words a day that `isoDay` wrote. */
export const namedDay = (day: string) => dayOf(Date.parse(`${day}T12:00`));

/** The local day, as a record's `date:` holds it. */
export const isoDay = (time = Date.now()) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

export function priced(amount: number, currency = ''): string {
  const number = decimal(amount, Number.isInteger(amount) ? 0 : 2);
  return /^\p{L}/u.test(currency) ? `${number} ${currency}` : `${currency}${number}`;
}

/** In the present language where the rule file gives it. */
export const wordingOf = (wordings: Wordings) => wordings[language.value] ?? wordings.en;

/** Of a box, rank or prize. */
export function nameOf({ names }: Entry): string {
  const name = wordingOf(names);
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** The boxes as the rule file lists them, which every column has. */
export const rowsOf = ({ boxes, columns }: CardRules): Box[] =>
  boxes.filter(({ column }) => column === columns?.[0]?.id).map((box) => ({ ...box, ...box.row }));

export function nameById(entries: readonly Entry[], id: string): string {
  const entry = entries.find((candidate) => candidate.id === id);
  return entry ? nameOf(entry) : id;
}
