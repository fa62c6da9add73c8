#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/model/census.hpp"

namespace rollwise::impl {

// Numbers the card states that can follow from one start.
//
//   layer   equally many open boxes; the start's comes first, and every move leads to the next
//    set    the same open boxes
//     row   the same watched boxes have scored; named by a CardState whose `upper` and `saved` are ignored
//      ...  for each count of throws in hand from 0, a lane for each class of upper sums, padded
class StateSpace : public Census {
 public:
  explicit StateSpace(Census census);
  // Gives the memory that one would take, so that it can be refused before it is built.
  static std::uint64_t own_bytes(const LayerSizes& sizes);

  [[nodiscard]] std::uint64_t size() const { return layer_start_[0] + sizes_[0].states(); }
  [[nodiscard]] bool contains(CardState state) const;

  // Gives the sets of open boxes, by how many are open.
  [[nodiscard]] const std::vector<std::vector<BoxSet>>& layers() const { return layers_; }
  [[nodiscard]] std::uint64_t layer_start(int open) const { return layer_start_[open]; }
  [[nodiscard]] const UpperClasses& uppers(BoxSet open) const { return uppers_[set_of(open).uppers]; }
  [[nodiscard]] int saved_counts(BoxSet open) const { return static_cast<int>(set_of(open).saved_counts); }

  [[nodiscard]] std::uint64_t row_start(CardState row) const {
    const OpenSet set = set_of(row.open);
    if ((row.scored & watched_) == 0) return set.start;
    return set.start + std::uint64_t{row_number(row)} * set.saved_counts * uppers_[set.uppers].width();
  }
  [[nodiscard]] std::uint64_t index(CardState state) const {
    assert(contains(state));
    const UpperClasses& upper = uppers(state.open);
    return row_start(state) + state.saved * upper.width() + upper.class_of(state.upper);
  }

  void for_each_row(BoxSet open, const auto& visit) const {
    const BoxSet decided = watched_ & ~open;
    BoxSet scored = 0;
    do {
      visit(CardState{.open = open, .scored = start_.scored | scored});
      scored = (scored - decided) & decided;
    } while (scored != 0);
  }
  // Visits the state that stands for each class of each row, with no throws in hand.
  void for_each_lane(BoxSet open, const auto& visit) const {
    for_each_row(open, [&](CardState row) {
      for (const UpperClasses::Class& upper : uppers(open).classes())
        visit(CardState{open, upper.sum, row.scored});
    });
  }
  void for_each_state(BoxSet open, const auto& visit) const {
    for_each_lane(open, [&](CardState state) {
      for (const int counts = saved_counts(open); state.saved < counts; ++state.saved) visit(state);
    });
  }

  // Gives the last set, in its layer's order, that a turn from this one can lead to.
  [[nodiscard]] BoxSet last_follower(BoxSet open) const {
    return open ^ box_bit(std::countr_zero(rules_.next_boxes(open)));
  }
  // Most fills leave every lane in its place, and gain the same in each.
  [[nodiscard]] bool moves_lanes(Fill fill) const { return has_box(rules_.upper_boxes(), fill.box); }
  // For the others, this calls `visit(lane in the next row, gain beyond the fill's own)` for each lane in
  // turn.
  void follow_lanes(BoxSet open, Fill fill, const auto& visit) const {
    const UpperClasses& next = uppers(open ^ box_bit(fill.box));
    const std::span<const int> bonus = rules_.bonus_by_sum();
    const int cap = rules_.upper_cap();
    for (const UpperClasses::Class& upper : uppers(open).classes()) {
      const int sum = std::min(upper.sum + fill.points, cap);
      visit(next.class_of(sum), bonus[sum] - bonus[upper.sum]);
    }
  }

  // Says whether a fill that gains a bonus from this lane is the first to do so.
  [[nodiscard]] bool is_before_bonus(BoxSet open, std::size_t lane) const {
    return rules_.bonus_for(uppers(open).classes()[lane].sum) == 0;
  }

  // Gives bounds on the points gained between the start and the state. Any move keeps a score within them.
  [[nodiscard]] ScoreRange gained(CardState state) const;
  // Gives the part of that which is upper points and bonus.
  [[nodiscard]] ScoreRange upper_gained(CardState state) const;
  // Gives the rest more closely, as ascending runs that a row's states share. Boxes of fixed points and
  // extras leave gaps between them, which a solver may skip: any move from within a run leads into a run.
  [[nodiscard]] std::vector<ScoreRange> lower_gained(CardState row) const;
  // Says whether the state can follow from the start with a gain in one of those runs.
  [[nodiscard]] bool can_gain(CardState state, int points) const;
  // Gives a bound on the points still to come.
  [[nodiscard]] int most_to_come(CardState state) const;

 private:
  struct OpenSet {
    std::uint64_t start : 44;
    std::uint64_t uppers : max_upper_boxes;
    std::uint64_t saved_counts : 8;
  };

  void for_each_lower_part(CardState row, const auto& visit) const;
  [[nodiscard]] OpenSet set_of(BoxSet open) const { return sets_[open_sets_.number(open)]; }
  // Gives its place in `for_each_row`, which has a bit for each watched box that was filled since the start.
  [[nodiscard]] std::uint32_t row_number(CardState row) const {
    std::uint32_t number = 0;
    std::uint32_t bit = 1;
    for (BoxSet left = watched_ & ~row.open; left != 0; left &= left - 1, bit *= 2)
      number += has_box(row.scored, std::countr_zero(left)) ? bit : 0;
    return number;
  }

  OpenSets open_sets_;
  BoxSet watched_;           // These are watched, and open at the start.
  std::vector<int> extras_;  // These are the sums that extras can make.
  BoxSum most_points_;
  std::vector<OpenSet> sets_;  // They go by their numbers in `open_sets_`.
  std::vector<std::vector<BoxSet>> layers_;
  std::vector<std::uint64_t> layer_start_;
};

}  // namespace rollwise::impl
