#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

// Solves one game of any rules by playing its rounds in order, which jokers and extras require.
// A backward pass bounds what each set of open boxes can still score; a forward pass then follows only the
// partial cards that could still be best.
class InOrderSolver {
 public:
  explicit InOrderSolver(const CardRules& rules) : rules_(rules) {}

  FilledCard solve(std::span<const RollId> game);

 private:
  // The most that the open boxes can score without the bonus, and the most that the upper ones can.
  struct Bound {
    std::array<std::uint16_t, 2> points_by_extras_on;
    std::uint16_t upper;
  };

  void compute_bounds(std::span<const RollId> game);
  [[nodiscard]] int rest(CardState state) const {
    return bounds_[state.open].points_by_extras_on[state.extras_on ? 1 : 0];
  }
  [[nodiscard]] int rest_with_bonus(CardState state) const;
  [[nodiscard]] int reachable_total(std::span<const RollId> game) const;

  const CardRules& rules_;
  std::vector<Bound> bounds_;
};

}  // namespace rollwise::impl
