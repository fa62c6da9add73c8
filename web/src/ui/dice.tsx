import { words } from '../app/language';

// Where the pips of each face stand on a grid of three by three, numbered by rows.
const layouts = ['4', '26', '246', '0268', '02468', '023568', '0234568', '01235678', '012345678'];

/** "11666" as numbers. */
export const facesOf = (dice: string) => Array.from(dice, Number);

/** The picture only; whoever shows it says what it is. */
export function Die({ face }: { face: number }) {
  const pips = facesOf(layouts[face - 1] ?? '');
  return (
    <svg class={`die face-${face}`} viewBox="0 0 48 48" aria-hidden="true">
      {pips.map((place) => (
        <circle
          key={place}
          cx={13 + 11 * (place % 3)}
          cy={13 + 11 * Math.floor(place / 3)}
          r={face === 1 ? 6.5 : 4.3}
        />
      ))}
    </svg>
  );
}

/** Dice within a line of text. */
export function DiceText({ dice }: { dice: string }) {
  const faces = facesOf(dice);
  return (
    <span class="dice-text" role="img" aria-label={faces.join(' ') || words.dice.none}>
      {faces.map((face, index) => (
        <Die key={index} face={face} />
      ))}
    </span>
  );
}

/** Where a die has yet to be entered. */
export function EmptySlots({ count }: { count: number }) {
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class="die-slot" />
      ))}
    </>
  );
}
