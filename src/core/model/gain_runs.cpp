#include "core/model/gain_runs.hpp"

#include <algorithm>
#include <bit>

namespace rollwise::impl {
namespace {

void append_run(std::vector<ScoreRange>& runs, ScoreRange run) {
  if (runs.empty() || run.first > runs.back().last + 1) runs.push_back(run);
  runs.back().last = std::max(runs.back().last, run.last);
}

}  // namespace

GainRuns::GainRuns(const StateSpace& space, CardState row) : space_(space) {
  const CardRules& rules = space.rules();
  const BoxSet filled = space.start().open & ~row.open;
  const BoxSet zeroed = rules.watched_boxes() & ~row.scored;
  for (BoxSet left = filled & ~rules.upper_boxes() & ~zeroed; left != 0; left &= left - 1) {
    const int box = std::countr_zero(left);
    const std::span<const int> points = rules.possible_points(box);
    add(has_box(row.scored, box) && points.size() > 1 ? points.subspan(1) : points);
  }
  std::vector<int> extras{0};
  while (extras.back() < rules.most_extras(filled, row.scored))
    extras.push_back(extras.back() + rules.joker().extra);
  add(extras);
}

void GainRuns::add(std::span<const int> points) {
  std::vector<ScoreRange> part;
  for (const int one : points) append_run(part, {one, one});
  std::vector<ScoreRange> sums;
  for (const ScoreRange a : part) {
    for (const ScoreRange b : lower_) sums.push_back({a.first + b.first, a.last + b.last});
  }
  std::sort(sums.begin(), sums.end(), [](ScoreRange a, ScoreRange b) { return a.first < b.first; });
  lower_.clear();
  for (const ScoreRange sum : sums) append_run(lower_, sum);
}

bool GainRuns::can_gain(const StateSpace& space, CardState state, int points) {
  if (!space.can_gain(state, points)) return false;
  bool is_in_run = false;
  GainRuns(space, state).for_each(state, [&](ScoreRange run) { is_in_run |= run.contains(points); });
  return is_in_run;
}

}  // namespace rollwise::impl
