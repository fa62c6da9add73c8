#pragma once

#include <memory>

#include "analysis/card/autoplay.hpp"

namespace rollwise::impl {

// For the turn in play, at a level up to perfect. A weak bot plays well for what it believes, as a person
// does, so its errors are a wrong box chased or points taken too soon, and never a senseless keep. `means`
// are the true values.
Bot bot_at(Level level, const TurnModel& model, std::shared_ptr<const Valuation> means, const CardGame& game);

// In the decision phase. Until the rest of the game is within reach, every level plays for this turn's
// points.
Move bot_move(Solver& solver, const CardGame& game, Level level);

}  // namespace rollwise::impl
