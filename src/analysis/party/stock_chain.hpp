#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/ladder_rules.hpp"
#include "platform/job.hpp"

namespace rollwise::impl {

// The rolls that do the same to the stock.
struct Draw {
  std::vector<int> prizes;  // one of each is taken; a prize may be listed twice
  std::vector<int> sweeps;
  bool contends = false;
  bool ends_game = false;
  double chance = 0;
};

std::vector<Draw> draws_of(const LadderRules& rules);
// The same draws, each taking only its first prize. Every prize then runs out on its own, and never sooner.
std::vector<Draw> without_side_prizes(std::vector<Draw> draws);
// What is left of a prize after a draw.
int left_after(const Draw& draw, int prize, int left);

// Prizes that one roll can take together, so that their stocks must be followed together.
struct PrizeGroup {
  std::vector<int> prizes;  // ascending
  std::vector<Draw> draws;  // those that take any of them
  double states = 1;        // the number of ways that their stocks can stand
};

// Only of the prizes that the game waits for. Draws that end the game are left out.
std::vector<PrizeGroup> prize_groups(const LadderRules& rules, const Stock& stock,
                                     const std::vector<Draw>& draws);

// How a group's stock runs out, counted in the throws that touch it.
struct Depletion {
  double chance = 0;            // that a throw touches the group
  std::vector<double> pending;  // [m]: the chance that something is left after m such throws
  // [prize in the group][m]: the chance that throw m + 1 empties the group, and that this prize goes last.
  std::vector<std::vector<double>> last;
};

// Carries the distribution of the group's stock through `throws` throws.
Depletion deplete(const PrizeGroup& group, const Stock& stock, int throws, const Job& job);

}  // namespace rollwise::impl
