#pragma once

#include <memory>

#include "analysis/card/autoplay.hpp"

namespace rollwise::impl {

// Gives a bot for one turn from the state, at a level up to perfect. A weak bot misjudges the true values,
// `means`, by draws from `whims`. It then plays well for what it believes, as a person does, so its errors
// are a wrong box chased or points taken too soon, and never a senseless keep.
Bot bot_at(Level level, const Solver& solver, std::shared_ptr<const Valuation> means, const CardState& state,
           Random whims);

// Gives the whims of the turn in play. The dice use the streams of the seed itself, so these invert it.
inline Random whims_in(const CardGame& game) {
  return Random(~game.header().dice_seed(), game.finished_turns());
}

// Gives whims for a position outside any game. A bot must believe the same through a turn, so they go by the
// card and not by the dice.
inline Random whims_of(const Position& position) {
  std::uint64_t seed = 0;
  for (std::uint64_t weight = 1; const ColumnState& column : position.state.columns)
    seed += std::exchange(weight, weight * 0x1000193) * column.open;
  return Random(seed, static_cast<std::uint64_t>(position.banked));
}

}  // namespace rollwise::impl
