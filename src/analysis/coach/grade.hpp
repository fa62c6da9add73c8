#pragma once

#include <array>
#include <optional>

#include "core/game/level.hpp"

namespace rollwise::impl {

// These levels make mistakes, and so give a scale to measure a person's by.
inline constexpr std::array weak_levels{Level::beginner, Level::casual, Level::strong};

// So many of each level are enough to place the moves of one game.
inline constexpr int bots_for_a_grade = 12;

// How well somebody played, over the decisions in which some move would have been a real loss.
struct Grade {
  int choices = 0;
  double lost = 0;
  std::array<double, weak_levels.size()> lost_by_bots{};  // Each level loses so much on the same choices.

  Grade& operator+=(const Grade& other);
  // Gives the bot whose losses are the nearest, or nothing if the choices are too few to tell.
  [[nodiscard]] std::optional<Level> level() const;
};

}  // namespace rollwise::impl
