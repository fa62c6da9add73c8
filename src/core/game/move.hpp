#pragma once

#include <optional>
#include <string>
#include <vector>

#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// A decision: dice to keep, or else a box to fill.
struct Move {
  std::optional<Dice> keep;
  Fill fill;

  friend bool operator==(const Move&, const Move&) = default;
};

// In the order that breaks ties: boxes in card order, then larger keeps, then higher faces.
std::vector<Move> legal_moves(const TurnModel& model, CardState state, RollId roll, int rerolls_left);

// "keep 6 6 6", "keep none", "full-house 25"
std::string move_text(const CardRules& rules, const Move& move);

}  // namespace rollwise::impl
