import { useRef, useState } from 'preact/hooks';
import { words } from '../../app/language';
import { setParams } from '../../app/router';
import type { CardRules } from '../../engine/protocol';
import { Choice } from '../../ui/fields';
import { Hand, heldDice } from '../../ui/hand';
import { EnteredDice, Keypad } from '../../ui/keypad';
import { change, keep, newTurn, type Turn } from './position';

interface Props {
  rules: CardRules;
  turn: Turn;
  total: number | undefined;
}

export function ThrowTray({ rules, turn, total }: Props) {
  const { roll, kept, left, throws } = turn;
  const moment = `${roll} ${left}`;
  const [holding, setHolding] = useState({ moment, places: [] as number[] });
  const held = holding.moment === moment ? holding.places : [];
  const chosenAt = useRef('');
  const isWhole = roll.length >= rules.dice;

  const chooseThrow = (count: number) => {
    chosenAt.current = `${roll} ${count}`;
    setParams({ left: count, kept: undefined, bonus: throws > rules.rolls ? 1 : undefined });
  };
  // A tap after the last die starts another throw. It is a turn's first, unless dice are held or the player has
  // just said which it is.
  const enter = (face: number) => {
    if (!isWhole) setParams({ roll: `${roll}${face}` });
    else if (held.length > 0) keep(rules, turn, heldDice(roll, held), String(face));
    else change(words.advice.newThrow, { ...(chosenAt.current !== moment && newTurn), roll: face });
    setHolding({ moment: '', places: [] });
    chosenAt.current = '';
  };

  return (
    <div class="tray throw-tray">
      <div class="spread">
        <Choice
          label={words.advice.throw}
          options={Array.from({ length: Math.min(throws, 12) }, (_, made) => [
            throws - made - 1,
            String(made + 1),
          ])}
          value={left}
          onChange={chooseThrow}
        />
        {total !== undefined && <strong>{words.advice.total(total)}</strong>}
      </div>
      {isWhole ? (
        <Hand
          dice={roll}
          held={held}
          onHold={left > 0 ? (places) => setHolding({ moment, places }) : undefined}
        />
      ) : (
        <EnteredDice dice={roll} count={rules.dice} />
      )}
      <Keypad
        sides={rules.sides}
        disabled={held.length === rules.dice}
        canErase={roll.length > kept}
        onFace={enter}
        onErase={() => setParams({ roll: roll.slice(0, -1) })}
      />
    </div>
  );
}
