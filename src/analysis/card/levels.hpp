#pragma once

#include <memory>

#include "core/game/card_game.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {

// What a bot of a level below perfect takes positions to be worth, in the turn in play. It plays that turn
// well for what it believes, as a person does, so its errors are a wrong box chased or points taken too soon,
// and never a senseless keep. `means` are the true values.
std::shared_ptr<const Valuation> misjudged(std::shared_ptr<const Valuation> means, Level level,
                                           const CardGame& game);

// In the decision phase. Until the rest of the game is within reach, every level plays for this turn's
// points.
Move bot_move(Solver& solver, const CardGame& game, Level level);

}  // namespace rollwise::impl
