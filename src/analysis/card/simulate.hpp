#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "core/game/card_game.hpp"
#include "solve/play/distribution.hpp"

namespace rollwise::impl {

class Solver;

enum class Strategy : std::uint8_t {
  optimal,  // the highest expected final score
  target,   // the best chance of the target, and the mean where that is settled or equal
  greedy,   // the most points in this turn, on average
  random,   // any legal move, each as likely
  bot,      // what a bot of the simulation's level plays for; a champion meets the perfect bot
};

// Gives the names by which people choose how a simulation plays: the strategies, and then the levels of bots.
std::vector<std::string> strategy_names();

struct Simulation {
  [[nodiscard]] std::string strategy_name() const;
  // Sets the strategy and the level by one of `strategy_names`.
  void play_as(std::string_view name);

  Strategy strategy = Strategy::optimal;
  int target = 0;
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  // If set, is given every game in order, with its number from 1.
  std::function<void(std::int64_t, const CardGame&)> record;
  Level level = Level::perfect;
};

struct SimulationResult {
  // A champion's share of the wins, where a tie counts half.
  struct Wins {
    double counted = 0;
    double estimate = 0;  // with the luck of the dice taken out
    double margin = 0;    // of the estimate
  };

  Distribution scores;  // the share of the games with each total
  double mean = 0;
  double standard_deviation = 0;  // of the sample
  double margin = 0;              // half of the mean's 95% confidence interval
  std::optional<Wins> wins;
  bool is_exact = true;  // Otherwise a network played.
};

// One seed gives the same games on any number of threads, and memory does not grow with their number.
SimulationResult simulate(Solver& solver, const Simulation& simulation);

}  // namespace rollwise::impl
