#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

enum class Detail : std::uint8_t { whole_card, total_only };

// Solves games in which no roll depends on the card, one game to each vector lane.
class LaneSolver {
 public:
  virtual ~LaneSolver() = default;
  // For each index in `games`, solves that game of `rolls` into that place of `cards`.
  virtual void solve(std::span<const RollId> rolls, std::span<const std::uint32_t> games,
                     std::span<FilledCard> cards, Detail detail) = 0;
};

// For the widest vectors that the processor has. Null for a card of fewer than five boxes or more than 22,
// for a fixed order, and in the browser.
std::unique_ptr<LaneSolver> make_lane_solver(const CardRules& rules);

}  // namespace rollwise::impl
