#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// A decision: dice to keep, or else a box to fill.
struct Move {
  std::optional<Dice> keep;
  Fill fill;

  friend bool operator==(const Move&, const Move&) = default;
};

// In the order that breaks ties: boxes in card order, then larger keeps, then higher faces.
std::vector<Move> legal_moves(const CardRules& rules, CardState state, RollId roll, int rerolls_left,
                              std::span<const HandId> keeps);

}  // namespace rollwise::impl
