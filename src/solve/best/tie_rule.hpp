#pragma once

#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

// Bit i stands for round i.
using RoundSet = std::uint32_t;

struct RankedCard {
  FilledCard card;
  RoundSet upper_rounds = 0;
};

// The order of FilledCard's tie rule, for cards that have filled the same boxes.
inline bool is_better(const RankedCard& a, const RankedCard& b) {
  if (a.card.total != b.card.total) return a.card.total > b.card.total;
  if (a.upper_rounds != b.upper_rounds) return a.upper_rounds < b.upper_rounds;
  for (int box = 0; box < max_boxes; ++box) {
    if (a.card.points[box] != b.card.points[box]) return a.card.points[box] > b.card.points[box];
    if (a.card.round[box] != b.card.round[box]) return a.card.round[box] < b.card.round[box];
  }
  return false;
}

}  // namespace rollwise::impl
