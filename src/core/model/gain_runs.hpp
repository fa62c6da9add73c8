#pragma once

#include <vector>

#include "core/model/state_space.hpp"

namespace rollwise::impl {

// What a row's states can have gained since the start, more closely than `StateSpace::gained` bounds it.
// Boxes of fixed points and extras leave gaps, which a solver may skip: any move from within a run leads into
// a run.
class GainRuns {
 public:
  GainRuns(const StateSpace& space, CardState row);

  // Calls `visit(ScoreRange)` for the runs of a state of the row. They ascend, and may overlap.
  void for_each(CardState state, const auto& visit) const {
    const UpperClasses& uppers = space_.uppers(state.open);
    const UpperClasses::Class& upper = uppers.classes()[uppers.class_of(state.upper)];
    for (const ScoreRange run : lower_)
      visit(ScoreRange{run.first + upper.least_gained, run.last + upper.most_gained});
  }

  static bool can_gain(const StateSpace& space, CardState state, int points);

 private:
  // One more part of the sum, which is any of the ascending `points`.
  void add(std::span<const int> points);

  const StateSpace& space_;
  std::vector<ScoreRange> lower_{{0, 0}};  // the lower boxes and the extras
};

}  // namespace rollwise::impl
