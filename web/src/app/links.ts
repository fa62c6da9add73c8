// Files in links: "~" and the text, deflated and in base64url. Shipped rules go by their name.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import type { RulesSource } from '../engine/rules';
import { defineWords } from './language';

const words = defineWords({
  damaged: ['This link is damaged or cut short. Ask for it again.', '链接已损坏或不完整，请重新获取。'],
  tooLarge: ['This link holds more than the limit of 256 kB.', '链接的内容超过了 256 kB 的上限。'],
});

const mostBytes = 256 << 10;

export function packText(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return `~${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/** Throws if the link is unusable; the app's shell reports that. */
export function unpackText(packed: string): string {
  if (packed.length > mostBytes) throw new Error(words.tooLarge);
  let bytes: Uint8Array;
  try {
    const deflated = strToU8(atob(packed.slice(1).replaceAll('-', '+').replaceAll('_', '/')), true);
    bytes = inflateSync(deflated, { out: new Uint8Array(mostBytes + 1) });
  } catch {
    throw new Error(words.damaged);
  }
  if (bytes.length > mostBytes) throw new Error(words.tooLarge);
  return strFromU8(bytes);
}

export const packRules = (source: RulesSource) =>
  typeof source === 'string' ? source : packText(source.toml);

export const unpackRules = (packed: string): RulesSource =>
  packed.startsWith('~') ? { toml: unpackText(packed) } : packed;
