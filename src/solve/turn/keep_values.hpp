#pragma once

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
  explicit KeepValues(const TurnGraph& graph)
      : graph_(&graph), levels_(1, std::vector<double>(graph.hands().count())) {}

  // By roll. Fill it, then call `compute`.
  std::span<double> stop_values() { return std::span(levels_[0]).first(graph_->hands().roll_count()); }
  // Afterwards `keep` answers for 1 to `rerolls` left, and `roll` for fewer.
  void compute(int rerolls);

  // Holding the roll, with the best play from there.
  [[nodiscard]] double roll(int roll, int rerolls_left) const { return levels_[rerolls_left][roll]; }
  // Keeping the hand and throwing the other dice, which uses one of the rerolls left.
  [[nodiscard]] double keep(int hand, int rerolls_left) const { return levels_[rerolls_left - 1][hand]; }
  // Nothing when stopping is as good.
  [[nodiscard]] std::optional<HandId> best_keep(int roll, int rerolls_left) const;

 private:
  const TurnGraph* graph_;
  std::vector<std::vector<double>> levels_;
};

}  // namespace rollwise::impl
