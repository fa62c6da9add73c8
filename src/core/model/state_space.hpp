#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/model/census.hpp"

namespace rollwise::impl {

// Stands for the open boxes of a whole card, within one space. The full card's is 0.
using SetId = std::uint32_t;

// Numbers the card states that can follow from one start.
//
//   layer   equally many open boxes; the start's comes first, and every move leads to the next
//    set    the same open boxes
//     row   the same watched boxes have scored; named by a CardState, of which all else is ignored
//      ...  for each count of throws in hand from 0, the row's lanes, padded
//
// A row has a lane for each way to take one lane from every column. They count up as a number does, whose
// lowest digit is the first column's lane. Sets are numbered in the same way.
class StateSpace : public Census {
 public:
  // Says where a set or a row begins, and how wide its rows are.
  struct Stretch {
    std::uint64_t start : 42;
    std::uint64_t width : 22;
  };

  explicit StateSpace(Census census);
  // Gives the memory that one would take, so that it can be refused before it is built.
  static std::uint64_t own_bytes(const LayerSizes& sizes);

  [[nodiscard]] std::uint64_t size() const { return layer_start_[0] + sizes_[0].states(); }
  [[nodiscard]] bool contains(const CardState& state) const;

  // Gives the sets of open boxes, by how many are open.
  [[nodiscard]] const std::vector<std::vector<SetId>>& layers() const { return layers_; }
  [[nodiscard]] std::uint64_t layer_start(int open) const { return layer_start_[open]; }
  // Gives the row's lanes with their padding.
  [[nodiscard]] std::size_t width(const CardState& row) const { return row_of(columns_of(row)).width; }
  [[nodiscard]] int saved_counts(const CardState& row) const { return sizes_[row.turns_left()].saved_counts; }

  [[nodiscard]] std::uint64_t row_start(const CardState& row) const { return row_of(columns_of(row)).start; }
  [[nodiscard]] Stretch row_after(const CardState& row, Fill fill) const {
    if (!has_one_part_) return row_of(columns_of(rules_.after(row, fill)));
    const std::array own{rules_.after(row.columns[0], fill)};
    return row_of(std::span(own));
  }
  [[nodiscard]] std::uint64_t index(const CardState& state) const {
    assert(contains(state));
    return has_one_part_ ? index(std::span(state.columns).first<1>(), state.saved)
                         : index(columns_of(state), state.saved);
  }
  // Gives the index of the state that a fill leads to. Copying a whole card would take longer than finding
  // it.
  [[nodiscard]] std::uint64_t index_after(const CardState& state, Fill fill) const {
    if (!has_one_part_) return index(rules_.after(state, fill));
    const std::array own{rules_.after(state.columns[0], fill)};
    return index(std::span(own), state.saved + fill.throws);
  }

  void for_each_row(SetId set, const auto& visit) const {
    for (CardState row = first_row(set);;) {
      visit(std::as_const(row));
      if (!next_row(row)) return;
    }
  }
  // Visits the state that stands for each lane of the row, with no throws in hand.
  void for_each_lane(const CardState& row, const auto& visit) const {
    for (std::size_t lane = 0, count = lanes(row, 0, columns_.size()); lane < count; ++lane)
      visit(in_lane(row, lane));
  }
  void for_each_lane(SetId set, const auto& visit) const {
    for_each_row(set, [&](const CardState& row) { for_each_lane(row, visit); });
  }
  void for_each_state(SetId set, const auto& visit) const {
    const int counts = saved_counts(first_row(set));
    for_each_lane(set, [&](CardState state) {
      for (; state.saved < counts; ++state.saved) visit(std::as_const(state));
    });
  }

  // Gives the last set, in its layer's order, that a turn from this one can lead to.
  [[nodiscard]] SetId last_follower(SetId set) const;
  // Most fills leave every lane in its place, and gain the same in each.
  [[nodiscard]] bool moves_lanes(Fill fill) const {
    return rules_.is_among(rules_.upper_boxes() | rules_.spread_boxes(), fill.box);
  }
  // For the others, this calls `visit(lane, lane in the next row, gain beyond the fill's own)` for each lane,
  // and gives their number.
  std::size_t follow_lanes(const CardState& row, Fill fill, const auto& visit) const {
    const int column = rules_.column_of(fill.box);
    const ColumnSpace& space = columns_[column];
    const ColumnState& own = row.columns[column];
    const BoxSet next_open = own.open ^ box_bit(rules_.row_of(fill.box));
    const std::vector<UpperClasses::Class>& sums = space.uppers(own.open).classes();
    const UpperClasses& next_sums = space.uppers(next_open);
    const std::span<const int> bonus = rules_.bonus_by_sum();
    const int cap = rules_.upper_cap();
    const int added = rules_.is_among(rules_.upper_boxes(), fill.box) ? fill.points : 0;
    const int times = rules_.columns()[column].times;
    const auto follow_sums = [&](std::size_t lane, std::size_t next_first, std::size_t step, int spread) {
#pragma GCC unroll 2
      for (const UpperClasses::Class& upper : sums) {
        const int sum = std::min(upper.sum + added, cap);
        visit(lane, next_first + next_sums.class_of(sum) * step,
              times * (bonus[sum] - bonus[upper.sum] + spread));
        lane += step;
      }
    };
    if (has_one_part_) {
      follow_sums(0, 0, 1, 0);
      return sums.size();
    }
    const std::size_t step = lanes(row, 0, column);
    std::size_t first = 0;
    for (std::size_t high = 0, highs = lanes(row, column + 1, columns_.size()); high < highs; ++high) {
      for (const PendingSpread pending : space.spreads(own.open).classes()) {
        ColumnState with_spread = own;
        with_spread.spread = pending;
        const int spread = rules_.spread_gain(with_spread, fill);
        const std::size_t next_first =
            high * space.lanes(next_open) +
            next_sums.classes().size() *
                space.spreads(next_open).class_of(rules_.after(with_spread, fill).spread);
        for (std::size_t low = 0; low < step; ++low)
          follow_sums(first + low, next_first * step + low, step, spread);
        first += step * sums.size();
      }
    }
    return first;
  }

  // Says whether a fill that gains a bonus from this lane of a plain card is the first to do so.
  [[nodiscard]] bool is_before_bonus(const CardState& row, std::size_t lane) const {
    return rules_.bonus_for(columns_[0].in_lane(row.columns[0], lane).upper) == 0;
  }

  // Gives bounds on the points gained between the start and the state. Any move keeps a score within them.
  [[nodiscard]] ScoreRange gained(const CardState& state) const;
  // Gives the part of that which the lane decides: upper points, bonuses and spreads.
  [[nodiscard]] ScoreRange upper_gained(const CardState& state) const;
  // Gives the rest more closely, as ascending runs that a row's states share. Boxes of fixed points and
  // extras leave gaps between them, which a solver may skip: any move from within a run leads into a run.
  [[nodiscard]] std::vector<ScoreRange> lower_gained(const CardState& row) const;
  // Says whether the state can follow from the start with a gain in one of those runs.
  [[nodiscard]] bool can_gain(const CardState& state, int points) const;
  // Gives a bound on the points still to come.
  [[nodiscard]] int most_to_come(const CardState& state) const;

 private:
  [[nodiscard]] std::span<const ColumnState> columns_of(const CardState& state) const {
    return std::span(state.columns).first(columns_.size());
  }
  // These three are compiled again for a card of one part, whose loops then fall away.
  template <std::size_t count>
  [[nodiscard]] SetId set_of(std::span<const ColumnState, count> card) const {
    SetId number = 0;
    for (std::size_t column = 0; column < card.size(); ++column)
      number += columns_[column].sets().number(card[column].open) * set_steps_[column];
    return number;
  }
  template <std::size_t count>
  [[nodiscard]] std::uint64_t index(std::span<const ColumnState, count> card, int saved) const {
    std::size_t lane = 0;
    for (std::size_t column = card.size(); column-- > 0;) {
      const ColumnState& own = card[column];
      const ColumnSpace& space = columns_[column];
      const UpperClasses& uppers = space.uppers(own.open);
      if constexpr (count != 1) {
        const SpreadClasses& spreads = space.spreads(own.open);
        lane = (lane * spreads.classes().size() + spreads.class_of(own.spread)) * uppers.classes().size();
      }
      lane += uppers.class_of(own.upper);
    }
    const Stretch row = row_of(card);
    return row.start + std::uint64_t{row.width} * saved + lane;
  }
  template <std::size_t count>
  [[nodiscard]] Stretch row_of(std::span<const ColumnState, count> card) const {
    const Stretch set = sets_[set_of(card)];
    if (rules_.watched_boxes() == 0) return set;
    // A row's place in its set has a bit for each watched box that was filled since the start.
    std::uint64_t number = 0;
    std::uint64_t bit = 1;
    int open = 0;
    for (std::size_t column = 0; column < card.size(); ++column) {
      for (BoxSet left = decided(card[column], column); left != 0; left &= left - 1, bit *= 2)
        number += has_box(card[column].scored, std::countr_zero(left)) ? bit : 0;
      if (rules_.has_throws_in_hand()) open += size_of(card[column].open);
    }
    return {set.start + number * set.width * (rules_.has_throws_in_hand() ? sizes_[open].saved_counts : 1),
            set.width};
  }
  [[nodiscard]] BoxSet decided(const ColumnState& own, std::size_t column) const {
    return rules_.watched_boxes() & start_.columns[column].open & ~own.open;
  }
  // Multiplies the lanes of the columns from `first` to before `end`.
  [[nodiscard]] std::size_t lanes(const CardState& row, std::size_t first, std::size_t end) const {
    std::size_t count = 1;
    for (std::size_t column = first; column < end; ++column)
      count *= columns_[column].lanes(row.columns[column].open);
    return count;
  }
  [[nodiscard]] CardState first_row(SetId set) const;
  bool next_row(CardState& row) const;
  [[nodiscard]] CardState in_lane(CardState row, std::size_t lane) const;
  void for_each_lower_part(const CardState& row, const auto& visit) const;

  bool has_one_part_;  // Most cards have no more to a lane than one upper sum.
  std::array<SetId, max_columns> set_steps_{};
  std::vector<int> extras_;  // These are the sums that extras can make.
  BoxSum most_points_;       // It leaves out the boxes that pay nothing themselves.
  std::vector<Stretch> sets_;
  std::vector<std::vector<SetId>> layers_;
  std::vector<std::uint64_t> layer_start_;
};

}  // namespace rollwise::impl
