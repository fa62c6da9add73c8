import { loadEngine } from 'rollwise';

const engine = await loadEngine();

/** Plays the opponent's turn on its `card`, such as { ones: 3 }. `throwDice(3)` is your game's, and gives '146'. */
export function playTurn(card, throwDice) {
  let move = { keep: '' };
  for (let rolls_left = 2; !move.box; rolls_left--) {
    const roll = move.keep + throwDice(5 - move.keep.length);
    [move] = engine.ask('advise', { rules: 'yahtzee', card, roll, rolls_left }).options;
  }
  return move; // { box: 'fours', points: 12, … }
}
