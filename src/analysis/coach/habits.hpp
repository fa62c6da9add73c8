#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "analysis/card/decision.hpp"

namespace rollwise::impl {

// A decision that lost points, and where it was made.
struct PastMistake {
  std::size_t game = 0;  // This is its place among the player's games.
  Decision decision;     // It has a reason.
};

// One wrong belief that accounts for many of a player's mistakes.
struct Habit {
  enum class Kind : std::uint8_t {
    neglects_bonus,
    chases_bonus,
    stops_early,
    throws_on,
    spends_box,  // This and the two after it are about a box.
    hoards_box,
    chases_box,
  };

  Kind kind = Kind::neglects_bonus;
  int box = -1;
  int count = 0;        // It accounts for so many mistakes,
  double cost = 0;      // which lose so many points a game.
  PastMistake example;  // This is the costliest of them.
};

// Gives up to three habits, the costliest first. No mistake counts for two of them.
std::vector<Habit> habits_in(std::span<const PastMistake> mistakes, int box_count, std::size_t games);

}  // namespace rollwise::impl
