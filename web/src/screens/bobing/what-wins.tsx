import { useState } from 'preact/hooks';
import { listed, nameById, nameOf } from '../../app/format';
import { words } from '../../app/language';
import type { LadderRules, RulesSource } from '../../engine/protocol';
import { useAnswer } from '../../engine/use-answer';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { EnteredDice, Keypad } from '../../ui/keypad';

interface Props {
  source: RulesSource;
  rules: LadderRules;
}

function Worth({ source, rules, roll, prompt }: Props & { roll: string; prompt: string }) {
  const ranked = useAnswer('rank', roll.length === rules.dice ? { rules: source, roll } : undefined).value;
  const wins = (ranked?.wins ?? []).map(({ prize, cause }) =>
    words.whatWins[cause](nameById(rules.prizes, prize)),
  );
  return (
    <>
      <EnteredDice dice={roll} count={rules.dice} />
      <p class="worth" role="status">
        {ranked ? (
          <>
            <strong>{nameOf(ranked)}</strong> {wins.length > 0 ? listed(wins) : words.whatWins.noPrize}
          </>
        ) : (
          prompt
        )}
      </p>
    </>
  );
}

function Question({ source, rules }: Props) {
  const [dice, setDice] = useState('');
  const [first, second] = [dice.slice(0, rules.dice), dice.slice(rules.dice)];
  const hasBoth = second.length === rules.dice;
  const comparison = useAnswer('compare', hasBoth ? { rules: source, first, second } : undefined).value;
  return (
    <>
      <div class="tray chinese-dice bowl">
        <Worth source={source} rules={rules} roll={first} prompt={words.whatWins.first} />
        <Worth source={source} rules={rules} roll={second} prompt={words.whatWins.second} />
        <Keypad
          sides={rules.sides}
          canErase={dice !== ''}
          endsRun={(dice.length + 1) % rules.dice === 0}
          onFace={(face) => setDice(`${hasBoth ? '' : dice}${face}`)}
          onErase={() => setDice(dice.slice(0, -1))}
        />
      </div>
      <p class="verdict" role="status">
        {comparison?.text}
      </p>
      <button type="button" class="button" disabled={dice === ''} onClick={() => setDice('')}>
        {words.common.clear}
      </button>
    </>
  );
}

/** Settles what a throw wins, or which of two is the better. It enters nothing in any game. */
export function WhatWins(props: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="hint" /> {words.whatWins.title}
      </button>
      {isOpen && (
        <Dialog title={words.whatWins.title} onClose={() => setOpen(false)}>
          <Question {...props} />
        </Dialog>
      )}
    </>
  );
}
