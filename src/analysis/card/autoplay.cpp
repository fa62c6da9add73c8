#include "analysis/card/autoplay.hpp"

#include <utility>

#include "core/dice/random.hpp"

namespace rollwise::impl {

using Phase = CardGame::Phase;

int throw_stream(int finished_turns, int throws_made) {
  // Saved throws can make a turn longer than its share of the streams. Those throws lie past every turn's
  // share.
  constexpr int all_shares = max_card_players * max_boxes * max_throws_in_turn;
  return throws_made / max_throws_in_turn * all_shares + finished_turns * max_throws_in_turn +
         throws_made % max_throws_in_turn;
}

RollId seeded_throw(const CardGame& game) {
  const int stream = throw_stream(game.finished_turns(), game.throws_made());
  const Hands& hands = game.rules().hands();
  return hands.id(Random(game.header().dice_seed(), stream).roll(hands.kind(), game.kept()));
}

Move Bot::choose(const CardGame& game) {
  const Position& position = game.card(game.player_to_move()).position();
  PreparedTurn& turn = game.round() == 1 ? first_turn_ : later_turn_;
  if (std::exchange(turn.position, position) != position)
    turn.values.compute(*valuation_, position, game.rules().throws() - 1);
  const int left = game.rolls_left();
  const Move best = turn.values.best_move(game.roll(), left);
  if (haste_ == 0 || !best.keep) return best;
  const Move stop{.fill = turn.values.best_fill(game.roll(), left)};
  const double gain = turn.values.value(best, left) - turn.values.value(stop, left);
  return gain < haste_ * stop.fill.points ? stop : best;
}

bool awaits_person(const CardGame& game) {
  if (game.phase() == Phase::over || game.is_bot(game.player_to_move())) return false;
  return game.phase() == Phase::decision || !game.header().seed;
}

}  // namespace rollwise::impl
