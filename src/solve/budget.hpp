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

  // A bot plays by the exact table of means once solving it takes at most so many seconds of work. That is
  // two minutes in a browser.
  static constexpr double bot_seconds = 32;
  // A table from the empty card serves every later game too, so it may take five times as much.
  static constexpr double bot_seconds_for_whole_game = 160;

  // A reason tells of the bonus, and a puzzle is set, only where the means take no more than this.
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

// What advice from one position would take on this device. Rounds count from 1, and one past the last means
// never.
struct Estimate {
  Cost cost;  // This is nothing once the position has been solved.
  bool is_within_reach = true;
  int first_round = 1;       // From this round on there is advice, at the latest.
  int bots_first_round = 1;  // From this round on the bots play by exact values, at the latest.
};

}  // namespace rollwise::impl
