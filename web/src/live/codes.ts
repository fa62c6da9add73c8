import { isSingleFile } from '../engine/binary';

/** `rollwise serve` marks the page that it hands out. */
export const hasServer =
  !isSingleFile && document.querySelector('meta[name="live-games"][content="yes"]') !== null;

const codeSigns = 'BCDFGHJKMNPQRSTVWXZ23456789';

const randomText = (length: number, signs: string) =>
  Array.from(crypto.getRandomValues(new Uint32Array(length)), (draw) => signs[draw % signs.length]).join('');

export const newCode = () => randomText(8, codeSigns);

/**
 * Gives the code of a game's rematch, on which all its phones agree without a word. It takes both the code and the
 * game's id, so that neither an exported record nor the rematch leads a stranger to the other game.
 */
export const rematchCode = (code: string, id: string) =>
  Array.from(code, (sign, place) => {
    const shift = id.codePointAt(id.length - 1 - place) ?? 1;
    return codeSigns[(codeSigns.indexOf(sign) + shift) % codeSigns.length];
  }).join('');

/** It also serves as a player's value for the dice, and as a request's id. */
export const newToken = () => randomText(32, '0123456789abcdef');

/** The word joiner keeps its halves on one line. */
export const shownCode = (code: string) => `${code.slice(0, 4)}-\u2060${code.slice(4)}`;

/** Reads a code however it was typed, or from a whole link that was pasted. */
export function typedCode(text: string): string | undefined {
  const code = (/#\/\w+\/([^?]*)/.exec(text)?.[1] ?? text)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '');
  return new RegExp(`^[${codeSigns}]{8}$`).test(code) ? code : undefined;
}
