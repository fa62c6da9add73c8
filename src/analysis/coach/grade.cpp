#include "analysis/coach/grade.hpp"

#include <cmath>

namespace rollwise::impl {

Grade& Grade::operator+=(const Grade& other) {
  choices += other.choices;
  lost += other.lost;
  for (std::size_t level = 0; level < lost_by_bots.size(); ++level)
    lost_by_bots[level] += other.lost_by_bots[level];
  return *this;
}

std::optional<Level> Grade::level() const {
  constexpr int fewest_choices = 5;
  if (choices < fewest_choices) return std::nullopt;
  // Larger losses vary more from game to game. Their square roots vary about alike, so those are compared.
  Level nearest = Level::perfect;
  double distance = std::sqrt(lost);
  for (const Level level : weak_levels) {
    const double off = std::abs(std::sqrt(lost) - std::sqrt(lost_by_bots[static_cast<std::size_t>(level)]));
    if (off >= distance) continue;
    distance = off;
    nearest = level;
  }
  return nearest;
}

}  // namespace rollwise::impl
