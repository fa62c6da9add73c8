#include "analysis/card/autoplay.hpp"

#include <utility>

#include "core/dice/random.hpp"

namespace rollwise::impl {

using Phase = CardGame::Phase;

RollId seeded_throw(const CardGame& game, std::uint64_t seed) {
  const int stream = game.finished_turns() * max_throws_in_turn + game.throws_made();
  const Hands& hands = game.rules().hands();
  return hands.id(Random(seed, stream).roll(hands.kind(), game.kept()));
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

bool play_program_step(CardGame& game, Solver& solver, std::uint64_t bot_seed) {
  if (game.phase() == Phase::over || awaits_person(game)) return false;
  if (game.phase() == Phase::decision) {
    game.make(Bot(solver.model(), solver.means(game.card(game.player_to_move()).state())).choose(game));
  } else {
    game.throw_dice(seeded_throw(game, game.header().seed.value_or(bot_seed)));
  }
  return true;
}

bool undo(CardGame& game) {
  for (CardGame earlier = game; earlier.take_back();) {
    if (!awaits_person(earlier)) continue;
    game = std::move(earlier);
    return true;
  }
  return false;
}

}  // namespace rollwise::impl
