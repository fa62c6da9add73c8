#pragma once

#include <vector>

#include "analysis/party/stock_chain.hpp"

namespace rollwise::impl {

// What decides how long a table plays. Nobody skips, joins or leaves, and no die leaves the bowl.
struct TableModel {
  const LadderRules* rules = nullptr;
  int seats = 0;
  Stock stock;
  std::vector<Draw> draws;

  // The number of throws in a game of fixed rounds, its closing included; 0 for any other game.
  [[nodiscard]] int fixed_throws() const;
  // The chance that a throw leaves the game going, and that it also leaves the champion prize alone.
  [[nodiscard]] double going_on() const;
  [[nodiscard]] double going_on_without_champion() const;
  // The most states that the exact method has to follow at once.
  [[nodiscard]] double states() const;
};

struct GameLength {
  std::vector<double> longer;  // [n]: the chance that the game takes more than n throws
  double no_champion = 0;      // among the games within the horizon
};

// Exact, as far as `horizon` throws. docs/developing.md derives it.
GameLength game_length(const TableModel& table, int horizon, const Job& job);
// For each prize, the chance that the game waits for it last, and gets it within `horizon` throws.
std::vector<double> last_prize_chances(const TableModel& table, int horizon, const Job& job);

}  // namespace rollwise::impl
