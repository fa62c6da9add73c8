import { useLayoutEffect, useRef } from 'preact/hooks';
import { words } from '../app/language';
import { Die, EmptySlots, facesOf } from './dice';
import { IconButton } from './icon';

interface KeypadProps {
  sides: number;
  disabled?: boolean;
  canErase: boolean;
  /** Whether the next die completes a throw, so that a double tap must not begin another. */
  endsRun?: boolean;
  onFace: (face: number) => void;
  onErase: () => void;
}

function isForKeypad(event: KeyboardEvent, keypad: Element | null): boolean {
  const isTyping = event.target instanceof Element && event.target.matches('input[type], textarea, select');
  const isChoice = event.target instanceof HTMLInputElement && event.target.type === 'radio';
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isInFront = document.querySelector('dialog[open]')?.contains(keypad) ?? true;
  return (!isTyping || isChoice) && !isShortcut && isInFront;
}

/** One tap a die. The digit keys and Backspace do the same. */
export function Keypad({ sides, disabled = false, canErase, endsRun, onFace, onErase }: KeypadProps) {
  const keypad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (!isForKeypad(event, keypad.current)) return;
      if (event.key === 'Backspace' && canErase) onErase();
      if (/^[1-9]$/.test(event.key) && Number(event.key) <= sides && !disabled) onFace(Number(event.key));
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  });

  return (
    <div
      ref={keypad}
      class="keypad"
      data-repeats={endsRun ? undefined : true}
      role="group"
      aria-label={words.dice.keypad}
    >
      {Array.from({ length: sides }, (_, index) => index + 1).map((face) => (
        <button
          key={face}
          type="button"
          aria-label={words.dice.enter(face)}
          // Not `disabled`, which would take the keyboard's focus away.
          aria-disabled={disabled}
          onClick={() => !disabled && onFace(face)}
        >
          <Die face={face} />
        </button>
      ))}
      <IconButton icon="back" label={words.dice.erase} disabled={!canErase} onClick={onErase} />
    </div>
  );
}

/** The dice entered so far, and room for the rest. */
export function EnteredDice({ dice, count }: { dice: string; count: number }) {
  return (
    <div class="hand" role="img" aria-label={words.dice.entered(dice.length, count, facesOf(dice).join(' '))}>
      {facesOf(dice).map((face, index) => (
        <Die key={index} face={face} />
      ))}
      <EmptySlots count={count - dice.length} />
    </div>
  );
}

interface RollEntryProps {
  kind: { dice: number; sides: number };
  dice: string;
  onChange: (dice: string) => void;
}

/** One roll, tapped in. A tap after the last die starts another. */
export function RollEntry({ kind, dice, onChange }: RollEntryProps) {
  return (
    <>
      <EnteredDice dice={dice} count={kind.dice} />
      <Keypad
        sides={kind.sides}
        canErase={dice !== ''}
        endsRun={dice.length === kind.dice - 1}
        onFace={(face) => onChange(`${dice.length < kind.dice ? dice : ''}${face}`)}
        onErase={() => onChange(dice.slice(0, -1))}
      />
    </>
  );
}
