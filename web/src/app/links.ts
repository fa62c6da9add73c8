// Files in links: "~" and the text, deflated and in base64url. Shipped rules go by their name.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { RulesSource } from '../engine/protocol';
import { words } from './language';
import dictionaryText from './link-dictionary.txt?raw';

const mostBytes = 256 << 10;

const checked = <Whole extends { length: number }>(whole: Whole) => {
  if (whole.length > mostBytes) throw new Error(words.links.tooLarge);
  return whole;
};

function inflated(read: () => Uint8Array, dictionary?: Uint8Array): string {
  let bytes: Uint8Array;
  try {
    bytes = inflateSync(read(), { out: new Uint8Array(mostBytes + 1), dictionary });
  } catch {
    throw new Error(words.links.damaged);
  }
  return strFromU8(checked(bytes));
}

export function packText(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return `~${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Throws if the link is unusable; the app's shell reports that. */
function unpackText(packed: string): string {
  const base64 = checked(packed).slice(1).replaceAll('-', '+').replaceAll('_', '/');
  return inflated(() => strToU8(atob(base64), true));
}

// A record has to fit a QR code, so it is packed harder, as two decimal numbers around a dot: a code holds
// digits with almost no waste, and base64 with a quarter.
//
// Throws are random and do not deflate. They are lifted out into the second number, read in base 6, and the
// text that is left repeats itself round after round. The first number is that text, deflated against a
// dictionary of what rule files say. Links that people have sent count back from its end, so it may grow
// only at its start.
const dictionary = strToU8(dictionaryText);
const throwAtLineEnd = /[1-6]{6}$/gm;
const throwCount = 6n ** 6n;
const shifted = (digits: string, by: number) => digits.replace(/\d/g, (digit) => String(Number(digit) + by));

export function packRecord(record: string): string {
  checked(strToU8(record));
  let throws = 1n; // so that leading zeros count
  const rest = record.replace(throwAtLineEnd, (dice) => {
    throws = throws * throwCount + BigInt(parseInt(shifted(dice, -1), 6));
    return '111111';
  });
  const bytes = deflateSync(strToU8(rest), { level: 9, dictionary });
  const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
  return `${BigInt(`0x1${hex}`)}.${throws}`;
}

/** The very text that was packed, here or by `packText`. */
export function unpackRecord(packed: string): string {
  if (packed.startsWith('~')) return unpackText(packed);
  const [, text, throws] = /^(\d+)\.(\d+)$/.exec(checked(packed)) ?? [];
  if (text === undefined || throws === undefined) throw new Error(words.links.damaged);
  const hex = BigInt(text).toString(16).slice(1).match(/../g) ?? [];
  const rest = inflated(() => Uint8Array.from(hex, (byte) => parseInt(byte, 16)), dictionary);
  const dice = shifted(BigInt(throws).toString(6).slice(1), 1);
  let used = 0;
  const record = rest.replace(throwAtLineEnd, () => dice.slice(used, (used += 6)));
  if (used !== dice.length) throw new Error(words.links.damaged);
  return record;
}

export const packRules = (source: RulesSource) =>
  typeof source === 'string' ? source : packText(source.toml);

export const unpackRules = (packed: string): RulesSource =>
  packed.startsWith('~') ? { toml: unpackText(packed) } : packed;
