#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/model/open_sets.hpp"
#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

// Solves one game of any plain card by playing its rounds in order, as it must be when a roll depends on the
// card. A backward pass bounds what each set of open boxes can still score; a forward pass then follows only
// the partial cards that could still be best.
class InOrderSolver {
 public:
  explicit InOrderSolver(const CardRules& rules)
      : rules_(rules), open_sets_(rules.order(0), rules.all_boxes()) {}

  // Without `rolls_left` for each round, every roll is taken for its turn's last ordinary throw.
  FilledCard solve(std::span<const RollId> game, std::span<const int> rolls_left = {});

 private:
  // The most that the open boxes can score without the milestones, and the most that the upper ones can. The
  // first is by whether a watched box has scored; where one has, all that are filled are taken to have.
  struct Bound {
    std::array<std::uint16_t, 2> points;
    std::uint16_t upper;
  };

  [[nodiscard]] Fills fills(ColumnState state) const;
  [[nodiscard]] Bound bound_as_rolled(BoxSet open, RollId roll) const;
  [[nodiscard]] Bound bound_by_fills(BoxSet open) const;
  [[nodiscard]] int rest(ColumnState state) const {
    return bounds_[state.open].points[state.scored != 0 ? 1 : 0];
  }
  [[nodiscard]] int rest_with_milestones(ColumnState state) const;
  [[nodiscard]] int reachable_total() const;

  const CardRules& rules_;
  OpenSets open_sets_;
  std::span<const RollId> game_;
  std::span<const int> rolls_left_;
  std::vector<Bound> bounds_;  // by set of open boxes
};

}  // namespace rollwise::impl
