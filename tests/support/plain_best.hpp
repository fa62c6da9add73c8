#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl::testing {

// The textbook solution, for rules without jokers: a table over the boxes filled and the upper sum.
inline int plain_best_total(const CardRules& rules, std::span<const RollId> game) {
  const std::size_t sums = rules.bonus().threshold + 1;
  std::vector<int> best((std::size_t{rules.all_boxes()} + 1) * sums, -1);
  best[0] = 0;
  for (BoxSet filled = 0; filled < rules.all_boxes(); ++filled) {
    for (std::size_t upper = 0; upper < sums; ++upper) {
      const int so_far = best[filled * sums + upper];
      for (int box = 0; so_far >= 0 && box < rules.box_count(); ++box) {
        if (has_box(filled, box)) continue;
        const int points = rules.points(game[size_of(filled)], box);
        const std::size_t next_upper =
            std::min(upper + (has_box(rules.upper_boxes(), box) ? points : 0), sums - 1);
        int& next = best[(filled | box_bit(box)) * sums + next_upper];
        next = std::max(next, so_far + points);
      }
    }
  }
  if (best.back() >= 0) best.back() += rules.bonus().points;
  return *std::max_element(best.end() - static_cast<std::ptrdiff_t>(sums), best.end());
}

}  // namespace rollwise::impl::testing
