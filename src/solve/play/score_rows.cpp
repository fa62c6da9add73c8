#include "solve/play/score_rows.hpp"

#include <algorithm>

namespace rollwise::impl {

TurnLanes::Grid<const double> RowPadder::lanes(const ScoreRows& rows, int first, int width) {
  const ScoreRange stored = rows.scores;
  const auto holds = [&](ScoreRange range) {
    return first >= range.first && first + width - 1 <= range.last;
  };
  if (holds(stored)) return {rows.values + (first - stored.first), stored.size()};
  const bool is_last = rows.values == last_rows_.values && stored.first == last_rows_.scores.first &&
                       stored.last == last_rows_.scores.last;
  if (used_ > 0 && is_last && holds(last_copied_))
    return {copies_[used_ - 1].data() + (first - last_copied_.first), last_copied_.size()};

  // A box's higher scores come next and mostly lead to the same state, so a longer copy serves them too.
  constexpr int ahead = 32;
  width += ahead;
  last_rows_ = rows;
  last_copied_ = {first, first + width - 1};
  if (used_ == copies_.size()) copies_.emplace_back();
  std::vector<double>& copy = copies_[used_++];
  copy.resize(std::max(copy.size(), last_copied_.size() * rows.counts));
  const int begin = std::clamp(stored.first - first, 0, width);
  const int end = std::clamp(stored.last + 1 - first, begin, width);
  double* row = copy.data();
  for (int count = 0; count < rows.counts; ++count, row += width) {
    std::fill(row, row + begin, rows.below);
    if (begin < end)
      std::copy_n(rows.values + count * stored.size() + (first + begin - stored.first), end - begin,
                  row + begin);
    std::fill(row + end, row + width, rows.above);
  }
  return {copy.data(), last_copied_.size()};
}

}  // namespace rollwise::impl
