#pragma once

#include <algorithm>
#include <vector>

#include "solve/play/distribution.hpp"

namespace rollwise::impl {

// What a final score is worth: 0 below `first`, then `rising` score by score, then 1.
struct Payoff {
  int first = 0;
  std::vector<double> rising;

  static Payoff at_least(int target) { return {.first = target}; }

  [[nodiscard]] double at(int score) const {
    if (score < first) return 0;
    return score - first < std::ssize(rising) ? rising[score - first] : 1;
  }
  [[nodiscard]] double mean_over(const Distribution& scores) const {
    double mean = scores.chance_of_at_least(first + static_cast<int>(rising.size()));
    for (int i = 0; i < std::ssize(rising); ++i) mean += rising[i] * scores.chance(first + i);
    return std::clamp(mean, 0.0, 1.0);
  }
};

}  // namespace rollwise::impl
