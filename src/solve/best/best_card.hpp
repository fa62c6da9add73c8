#pragma once

#include <memory>
#include <span>
#include <vector>

#include "solve/best/filled_card.hpp"
#include "solve/best/in_order.hpp"
#include "solve/best/lanes.hpp"

namespace rollwise::impl {

class CaseSolver;

// Finds the best card for rolls already thrown. It keeps its tables between calls, so use one for each
// thread.
class BestCardSolver {
 public:
  explicit BestCardSolver(const CardRules& rules);
  ~BestCardSolver();

  // `rolls` holds whole games, each with a roll for every box. Replaces `cards` with one for each game.
  void solve(std::span<const RollId> rolls, std::vector<FilledCard>& cards,
             Detail detail = Detail::whole_card);

 private:
  const CardRules& rules_;
  std::unique_ptr<LaneSolver> lanes_;
  std::unique_ptr<CaseSolver> by_cases_;
  InOrderSolver in_order_;
};

// `rolls_left` is as for InOrderSolver.
FilledCard solve_best_card(const CardRules& rules, std::span<const RollId> game,
                           std::span<const int> rolls_left = {});

}  // namespace rollwise::impl
