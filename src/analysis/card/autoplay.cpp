#include "analysis/card/autoplay.hpp"

#include <utility>

#include "core/dice/random.hpp"

namespace rollwise::impl {

using Phase = CardGame::Phase;

RollId seeded_throw(const CardGame& game) {
  const int stream = game.finished_turns() * max_throws_in_turn + game.throws_made();
  const Hands& hands = game.rules().hands();
  return hands.id(Random(game.header().dice_seed(), stream).roll(hands.kind(), game.kept()));
}

Move Bot::choose(const CardGame& game) {
  const Position& position = game.card(game.player_to_move()).position();
  PreparedTurn& turn = game.round() == 1 ? first_turn_ : later_turn_;
  if (std::exchange(turn.position, position) != position)
    turn.values.compute(*valuation_, position, game.rules().throws() - 1);
  return turn.values.best_move(game.roll(), game.rolls_left());
}

bool awaits_person(const CardGame& game) {
  if (game.phase() == Phase::over || game.is_bot(game.player_to_move())) return false;
  return game.phase() == Phase::decision || !game.header().seed;
}

}  // namespace rollwise::impl
