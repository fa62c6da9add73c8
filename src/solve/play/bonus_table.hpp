#pragma once

#include "solve/play/mean_rows.hpp"
#include "solve/play/value_buffer.hpp"

namespace rollwise::impl {

// What the bonus has still to bring under play for the mean, in the states that can follow from one start
// of a plain card.
class BonusTable {
 public:
  // Each of a few players may have one for the ending of their card.
  static constexpr std::size_t most_kept = 6;

  // Loads the table from the job's store, or solves it.
  BonusTable(const TurnModel& model, const Census& census, BonusTally tally, const Job& job);

  [[nodiscard]] bool covers(CardState state, BonusTally tally) const {
    return tally == tally_ && space_.contains(state);
  }
  [[nodiscard]] std::uint64_t bytes() const {
    return StateSpace::own_bytes(space_.layer_sizes()) + sizeof(double) * space_.size();
  }
  [[nodiscard]] double to_come(CardState state) const { return to_come_.span()[space_.index(state)]; }

 private:
  void solve(const TurnModel& model, const Job& job);

  StateSpace space_;
  BonusTally tally_;
  ValueBuffer to_come_;
};

}  // namespace rollwise::impl
