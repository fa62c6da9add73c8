import { words } from '../../app/language';
import type { CardMove, CardRules, Turn } from '../../engine/protocol';
import { Hand, heldDice, placesOf, withoutDice } from '../../ui/hand';
import { IconButton } from '../../ui/icon';
import { EnteredDice, Keypad } from '../../ui/keypad';

/** A hand is the dice held from the throw before, then those `thrown`. `held` are places in the hand. */
export interface Throw {
  thrown: string;
  held: number[];
}

export function throwsOf({ rolls, keeps }: Turn): Throw[] {
  return rolls.map((roll, index) => {
    const kept = keeps[index - 1] ?? '';
    const thrown = withoutDice(roll, kept);
    return { thrown, held: placesOf(kept + thrown, keeps[index] ?? '') };
  });
}

/** A hand is short while dice are still to be entered. */
function handsOf(throws: Throw[], count: number): string[] {
  let kept = '';
  return throws.map(({ thrown, held }) => {
    const hand = (kept + thrown).slice(0, count);
    kept = heldDice(hand, held);
    return hand;
  });
}

/** Nothing while a die is missing. */
export function movesOf(
  throws: Throw[],
  count: number,
  { final_only, announced }: Pick<Turn, 'final_only' | 'announced'>,
): CardMove[] | undefined {
  const hands = handsOf(throws, count);
  if (hands.some((hand) => hand.length < count)) return undefined;
  const moves = hands.flatMap((roll, index) => [
    index === 0 ? { roll, final_only } : { roll },
    ...(index === 0 && announced && hands.length > 1 ? [{ announce: announced }] : []),
    { keep: heldDice(roll, throws[index]?.held ?? []) },
  ]);
  return moves.slice(0, -1);
}

interface Props {
  rules: CardRules;
  throws: Throw[];
  onChange: (throws: Throw[]) => void;
}

/** Every throw of a turn. The keypad fills the first that is short, and otherwise erases from the last. */
export function ThrowsEditor({ rules: { dice, sides }, throws, onChange }: Props) {
  const hands = handsOf(throws, dice);
  const change = (index: number, changes: Partial<Throw>) =>
    onChange(throws.map((one, other) => (other === index ? { ...one, ...changes } : one)));
  const short = hands.findIndex((hand) => hand.length < dice);
  const active = short < 0 ? throws.length - 1 : short;
  const thrown = hands[active]?.slice(throws[active - 1]?.held.length) ?? '';
  return (
    <div class="tray throws-editor">
      <p class="quiet">{words.play.throwsAbout}</p>
      {hands.map((hand, index) => (
        <div key={index} class="throw" role="group" aria-label={words.play.throwNumber(index + 1)}>
          <span aria-hidden="true">{index + 1}</span>
          {hand.length < dice ? (
            <EnteredDice dice={hand} count={dice} />
          ) : (
            <Hand
              dice={hand}
              held={throws[index]?.held ?? []}
              onHold={index + 1 < throws.length ? (held) => change(index, { held }) : undefined}
            />
          )}
          <IconButton
            icon="pen"
            label={words.play.enterAgain(index + 1)}
            onClick={() => change(index, { thrown: '' })}
          />
        </div>
      ))}
      <Keypad
        sides={sides}
        disabled={short < 0}
        canErase={thrown !== ''}
        onFace={(face) => change(active, { thrown: `${thrown}${face}` })}
        onErase={() => change(active, { thrown: thrown.slice(0, -1) })}
      />
    </div>
  );
}
