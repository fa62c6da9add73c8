#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/game/card_game.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {

enum class Strategy : std::uint8_t {
  optimal,  // the highest expected final score
  target,   // the best chance of the target, and the mean where that is settled or equal
  greedy,   // the most points in this turn, on average
  random,   // any legal move, each as likely
};

inline constexpr std::array<std::string_view, 4> strategy_names{"optimal", "target", "greedy", "random"};

struct Simulation {
  Strategy strategy = Strategy::optimal;
  int target = 0;
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  // If set, is given every game in order, with its number from 1.
  std::function<void(std::int64_t, const CardGame&)> record;
};

struct SimulationResult {
  Distribution scores;  // the share of the games with each total
  double mean = 0;
  double standard_deviation = 0;  // of the sample
  double margin = 0;              // half of the mean's 95% confidence interval
};

// One seed gives the same games on any number of threads, and memory does not grow with their number.
SimulationResult simulate(Solver& solver, const Simulation& simulation);

}  // namespace rollwise::impl
