#pragma once

#include <algorithm>
#include <bit>
#include <vector>

#include "support/plain_game.hpp"

namespace rollwise::impl::testing {

// The judge's game, as its problem statement has it.
inline PlainGame plain_uva10149() {
  PlainGame game{.dice = 5, .sides = 6, .throws = 1, .threshold = 63, .bonus = 35};
  for (int face = 1; face <= game.sides; ++face) game.boxes.push_back({.face = face});
  game.boxes.insert(game.boxes.end(), {{.points = "sum"},
                                       {.patterns = {"AAA"}, .points = "sum"},
                                       {.patterns = {"AAAA"}, .points = "sum"},
                                       {.patterns = {"AAAAA"}, .points = "50"},
                                       {.patterns = {"1234", "2345", "3456"}, .points = "25"},
                                       {.patterns = {"12345", "23456"}, .points = "35"},
                                       {.patterns = {"AAABB"}, .points = "40"}});
  return game;
}

// The textbook solution, for a game of plain boxes and one bonus: a table over the boxes filled and the upper
// sum.
inline int plain_best_total(const PlainGame& game, const std::vector<Faces>& rolls) {
  const std::size_t boxes = game.boxes.size();
  std::vector<int> points;
  for (const Faces& roll : rolls) {
    for (std::size_t box = 0; box < boxes; ++box) points.push_back(game.points(static_cast<int>(box), roll));
  }
  const std::size_t sums = game.threshold + 1;
  std::vector<int> best(sums << boxes, -1);
  best[0] = 0;
  for (std::size_t filled = 0; filled + 1 < std::size_t{1} << boxes; ++filled) {
    const int* in_round = &points[std::popcount(filled) * boxes];
    for (std::size_t upper = 0; upper < sums; ++upper) {
      const int so_far = best[filled * sums + upper];
      for (std::size_t box = 0; so_far >= 0 && box < boxes; ++box) {
        if ((filled >> box & 1) == 1) continue;
        const std::size_t next_upper =
            std::min(upper + (game.boxes[box].face > 0 ? in_round[box] : 0), sums - 1);
        int& next = best[(filled | std::size_t{1} << box) * sums + next_upper];
        next = std::max(next, so_far + in_round[box]);
      }
    }
  }
  if (best.back() >= 0) best.back() += game.bonus;
  return *std::max_element(best.end() - static_cast<std::ptrdiff_t>(sums), best.end());
}

}  // namespace rollwise::impl::testing
