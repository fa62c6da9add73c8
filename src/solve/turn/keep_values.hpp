#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "solve/turn/turn_graph.hpp"

namespace rollwise::impl {

// Moves whose values are this close tie.
inline constexpr double tie_tolerance = 1e-9;

// What every roll and every keep is worth within one turn, given what each roll is worth on stopping.
class KeepValues {
 public:
  explicit KeepValues(const TurnGraph& graph) : graph_(&graph) {}

  // By roll. Fill them, then call `compute`. Those for no rerolls left serve for all, unless all are filled.
  std::span<double> stop_values(int rerolls_left = 0);
  // Afterwards the rest answer for up to `rerolls` left.
  void compute(int rerolls);

  [[nodiscard]] double stop(int roll, int rerolls_left) const {
    return stops_[stops_.size() == 1 ? 0 : rerolls_left][roll];
  }
  // Keeping the hand and throwing the other dice, which uses one of the rerolls left.
  [[nodiscard]] double keep(int hand, int rerolls_left) const {
    return at(levels_[rerolls_left - 1].data(), graph_->places()[hand]);
  }
  // Of stopping and of every keep.
  [[nodiscard]] double best(int roll, int rerolls_left) const {
    double most = stop(roll, rerolls_left);
    if (rerolls_left == 0) return most;
    for (const HandId hand : graph_->keeps(roll)) most = std::max(most, keep(hand, rerolls_left));
    return most;
  }
  // Nothing when stopping is as good.
  [[nodiscard]] std::optional<HandId> best_keep(int roll, int rerolls_left) const;

 private:
  const TurnGraph* graph_;
  // By place. At level n, a roll is held with n rerolls left, and any other hand is kept with n + 1.
  std::vector<std::vector<double>> levels_;
  std::vector<std::vector<double>> stops_;  // by rerolls left and roll
};

}  // namespace rollwise::impl
