#pragma once

#include <vector>

#include "core/model/state_space.hpp"
#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {

// The chances of one state, with a row for each count of throws in hand. Only the scores that leave the
// result open are stored.
struct ScoreRows {
  const double* values = nullptr;
  ScoreRange scores;
  int counts = 1;
  double below = 0;  // of every lower score
  double above = 1;
};

// Lays stored rows across the lanes of a turn. Use one for each thread.
class RowPadder {
 public:
  // `width` lanes from the score `first` on. They last until `clear`.
  TurnLanes::Grid<const double> lanes(const ScoreRows& rows, int first, int width);
  void clear() { used_ = 0; }

 private:
  std::vector<std::vector<double>> copies_;
  std::size_t used_ = 0;
  ScoreRows last_rows_;
  ScoreRange last_copied_;
};

}  // namespace rollwise::impl
