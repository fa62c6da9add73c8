#pragma once

#include <cstdint>

#include "platform/job.hpp"

namespace rollwise::impl {

class TurnModel;

// Says how much work an answer may take, and so how exact it is. The work is counted from the size of a
// table, in the seconds of a `Cost`. No clock, thread, cached table or memory limit has a say, so that one
// question gets one answer on every machine.
struct Budget {
  // A budget admits only work that can be done in this much memory, which is what a browser on a phone can
  // spare.
  static constexpr std::uint64_t bytes = std::uint64_t{380} << 20;

  // A game is played by exact values if solving all of it takes no more work than this, which is about what
  // learning it takes.
  static constexpr double whole_game_seconds = 10;
  static constexpr double learning_seconds = 12;
  // Any other is played by a network, until the rest of a card takes so little that a phone answers at once.
  static constexpr double ending_seconds = 0.01;
  // Who asks for a game's value waits up to an hour for the exact one, if it takes no more than the usual
  // limit of memory.
  static constexpr Cost value_of_game{.seconds = 3600, .bytes = std::uint64_t{4} << 30};

  // A reason tells of the bonus only where the means take no more than this.
  static constexpr double unnoticed_seconds = 0.5;

  double each_turn;  // This is for a table against opponents who play for the mean, which serves one turn.
  double duel;       // A duel serves the rest of the game.
  double spectrum;   // A spectrum serves every game.

  // A person who asks about winning waits half a second in each turn, and a few seconds once.
  static constexpr Budget of_people() { return {.each_turn = 0.5, .duel = 2.5, .spectrum = 10}; }
  // The last few rounds take a hundredth of a second, so that even a long list of games can have them.
  static constexpr Budget of_endings() { return {.each_turn = 0.001, .duel = 0.002, .spectrum = 0}; }
  // This gives the same endings, and estimates before them.
  static constexpr Budget of_estimates() { return {.each_turn = 0.001, .duel = 0.002, .spectrum = 10}; }
  // A champion bot thinks about as long as it takes to solve a game of thirteen boxes with these dice.
  static Budget of_bots(const TurnModel& model);
};

// What the first advice from a position would take on this device.
struct Estimate {
  Cost cost;  // This is nothing once the table or the network is at hand.
  bool is_exact = true;
  bool is_within_reach = true;  // It fits in memory.
};

}  // namespace rollwise::impl
