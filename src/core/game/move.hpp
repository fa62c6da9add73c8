#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// A decision: dice to keep, or else a box to fill. An announcement is made with the keep that follows it.
struct Move {
  std::optional<Dice> keep;
  Fill fill;
  std::optional<int> announce;

  // Gives how the call stands when the dice are kept.
  [[nodiscard]] Call call_from(Call before) const { return announce ? Call::announced(*announce) : before; }

  // Says whether it answers a puzzle as the other does. An announcement is an answer, whatever is kept with
  // it.
  [[nodiscard]] bool decides_as(const Move& other) const {
    return announce ? announce == other.announce : *this == other;
  }

  friend bool operator==(const Move&, const Move&) = default;
};

// Gives them in the order that breaks ties: boxes in card order, then larger keeps, then higher faces, and
// then those keeps again for each box that may be announced.
std::vector<Move> legal_moves(const CardRules& rules, const CardState& state, InHand in_hand,
                              std::span<const HandId> keeps);

}  // namespace rollwise::impl
