#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "platform/job.hpp"
#include "solve/play/upper_classes.hpp"

namespace rollwise::impl {

struct ScoreRange {
  int first = 0;
  int last = -1;

  [[nodiscard]] std::size_t size() const {
    return last < first ? 0 : static_cast<std::size_t>(last - first + 1);
  }
  [[nodiscard]] bool contains(int score) const { return score >= first && score <= last; }
};

// Numbers the card states that can follow from one start.
//
// States that differ only in their upper sum make a row, one lane for each class of sums, padded for the
// vector code. A row is named by a CardState whose upper sum is ignored.
class StateSpace {
 public:
  StateSpace(const CardRules& rules, CardState start);

  [[nodiscard]] CardState start() const { return start_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::uint64_t own_bytes() const;
  [[nodiscard]] bool contains(CardState state) const;

  // By how many boxes are open; every move leads to the layer below.
  [[nodiscard]] const std::vector<std::vector<CardState>>& layers() const { return layers_; }
  [[nodiscard]] const UpperClasses& uppers(BoxSet open) const { return uppers_[sets_[open].uppers]; }
  [[nodiscard]] std::size_t row_start(CardState row) const {
    const OpenSet& set = sets_[row.open];
    return set.start + (row.extras_on ? set.extras_offset : 0U);
  }
  [[nodiscard]] std::size_t index(CardState state) const {
    assert(contains(state));
    return row_start(state) + uppers(state.open).class_of(state.upper);
  }
  // Calls `visit(CardState)` with the state that stands for each class of the row.
  void for_each_state(CardState row, const auto& visit) const {
    for (const UpperClasses::Class& upper : uppers(row.open).classes())
      visit(CardState{row.open, upper.sum, row.extras_on});
  }

  // Bounds on the points gained between the start and the state. Any move keeps a score within them.
  [[nodiscard]] ScoreRange gained(CardState state) const;
  [[nodiscard]] bool can_gain(CardState state, int points) const {
    return contains(state) && gained(state).contains(points);
  }
  // A bound on the points still to come.
  [[nodiscard]] int most_to_come(CardState state) const;

  // Calls `solve(row, worker)` for every row with an open box, each after all that it leads to.
  void solve_backward(const Job& job, std::string_view task,
                      const std::function<void(CardState, int)>& solve) const;

 private:
  struct OpenSet {
    std::uint32_t start;
    std::uint16_t extras_offset;
    std::uint16_t uppers;
    std::uint16_t most_points;  // of the open boxes
    std::uint16_t most_lower_points;
  };

  [[nodiscard]] bool decides_extras(BoxSet open) const;

  const CardRules& rules_;
  CardState start_;
  std::size_t size_ = 0;
  std::vector<OpenSet> sets_;  // by set of open boxes
  std::vector<UpperClasses> uppers_;
  std::vector<std::vector<CardState>> layers_;
};

}  // namespace rollwise::impl
