#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "core/game/move.hpp"

namespace rollwise::impl {

// A box in which a turn may end.
struct Aim {
  int box = 0;
  double chance = 0;
  double points = 0;  // These are the box's mean points when the turn does end there.
  double scored = 0;  // This is the chance of ending there with more than 0.

  [[nodiscard]] double yield() const { return chance * points; }
};

// What a move does for the bonuses and for the spreads, by a guess that is too rough to show.
struct Leanings {
  double bonus = 0;
  double spread = 0;
};

// What the best play after one move leads to. Every figure is a mean.
struct Prospect {
  Move move;
  std::vector<Aim> aims;  // The likeliest comes first.
  double expected = 0;    // This is the final total.
  double now = 0;         // These are the turn's points and extras, without any bonus.
  double gain = 0;        // This is the same with any bonus that the turn earns.
  double bonus = 0;   // This is all the bonus still to come, this turn's included. It is 0 if it is unknown.
  double throws = 0;  // The turn saves so many, or below 0 spends them.
  std::optional<double> bonus_chance;
  Leanings leanings;  // They are 0 wherever the bonus is known.

  // Gives an aim with no chance if the turn cannot end in the box.
  [[nodiscard]] Aim aim_at(int box) const {
    const auto found = std::find_if(aims.begin(), aims.end(), [&](const Aim& aim) { return aim.box == box; });
    return found == aims.end() ? Aim{box} : *found;
  }
};

}  // namespace rollwise::impl
