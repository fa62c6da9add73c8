import { useRef, useState } from 'preact/hooks';
import { words } from '../../app/language';
import { setParams } from '../../app/router';
import type { CardRules, CardSums } from '../../engine/protocol';
import { AnnouncedChoice } from '../../ui/announced-choice';
import { Choice } from '../../ui/fields';
import { Hand, heldDice } from '../../ui/hand';
import { EnteredDice, Keypad } from '../../ui/keypad';
import { change, countsOf, keep, newTurn, throwParams, type Turn } from './position';

const mostOffered = 5;

interface Props {
  rules: CardRules;
  turn: Turn;
  card: CardSums | undefined;
}

export function ThrowTray({ rules, turn, card }: Props) {
  const { roll, kept, made, most } = turn;
  const moment = `${roll} ${made}`;
  const [holding, setHolding] = useState({ moment, places: [] as number[] });
  const held = holding.moment === moment ? holding.places : [];
  const chosenAt = useRef('');
  const isWhole = roll.length >= rules.dice;
  // With many throws in hand, those around the present one.
  const lastOffered = Math.min(most, Math.max(mostOffered, made + 1));
  const offered = Array.from({ length: lastOffered }, (_, index) => index + 1).slice(-mostOffered);

  const chooseThrow = (count: number) => {
    chosenAt.current = `${roll} ${count}`;
    setParams({ ...throwParams(rules, { ...turn, made: count }), kept: undefined, hand: undefined });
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
          options={offered.map((number) => [number, String(number)])}
          value={made}
          onChange={chooseThrow}
        />
        <div class="standing">
          {card && <strong>{words.advice.total(card.total)}</strong>}
          {card?.saved !== undefined && (
            <p class="quiet">{words.advice.inHand(card.saved - countsOf(turn).spent)}</p>
          )}
        </div>
      </div>
      {made > 1 && (
        <AnnouncedChoice
          rules={rules}
          card={card?.card ?? {}}
          value={turn.announced}
          onChange={(announced) => setParams({ announced })}
        />
      )}
      {isWhole ? (
        <Hand
          dice={roll}
          held={held}
          onHold={made < most ? (places) => setHolding({ moment, places }) : undefined}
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
