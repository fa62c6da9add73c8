import { words } from '../app/language';
import { Die, facesOf } from './dice';

/** The dice at the places that are held. */
export const heldDice = (dice: string, held: number[]) =>
  facesOf(dice)
    .filter((_, place) => held.includes(place))
    .join('');

/** What is left of `dice` when `taken` are set aside. */
export const withoutDice = (dice: string, taken: string) =>
  facesOf(taken).reduce((rest, face) => rest.replace(String(face), ''), dice);

/** Where in `dice` each of `wanted` lies. */
export function placesOf(dice: string, wanted: string): number[] {
  const faces = facesOf(dice);
  return facesOf(wanted).map((face) => {
    const place = faces.indexOf(face);
    faces[place] = 0;
    return place;
  });
}

interface HandProps {
  dice: string;
  /** Places in `dice`. */
  held: number[];
  /** Absent when none may be kept. */
  onHold?: (held: number[]) => void;
}

/** A roll from which dice can be picked to keep. */
export function Hand({ dice, held, onHold }: HandProps) {
  const toggled = (place: number) =>
    held.includes(place) ? held.filter((other) => other !== place) : [...held, place];
  return (
    <div class="hand" data-repeats>
      {facesOf(dice).map((face, place) => (
        <button
          key={place}
          type="button"
          aria-label={words.dice.keepDie(face)}
          aria-pressed={held.includes(place)}
          disabled={!onHold}
          onClick={() => onHold?.(toggled(place))}
        >
          <Die face={face} />
        </button>
      ))}
    </div>
  );
}
