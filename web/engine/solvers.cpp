#include "solvers.hpp"

#include <algorithm>
#include <memory>
#include <vector>

#include "host.hpp"

namespace rollwise::impl::web {

Solver& solver_for(const RuleSet& rules) {
  // A house rule and its original.
  constexpr std::size_t most_kept = 2;
  static std::vector<std::unique_ptr<Solver>> solvers;  // the latest first

  const std::string text = rules.flattened();
  auto known = std::find_if(solvers.begin(), solvers.end(),
                            [&](const auto& solver) { return solver->rule_set().flattened() == text; });
  if (known == solvers.end()) {
    auto solver = std::make_unique<Solver>(rules, browser_job());
    solvers.resize(std::min(solvers.size(), most_kept - 1));
    known = solvers.insert(solvers.end(), std::move(solver));
  }
  std::rotate(solvers.begin(), known, known + 1);
  return *solvers.front();
}

Solver& ready_solver_for(const RuleSet& rules) {
  // Each box doubles the work, and each die nearly does.
  constexpr int most_boxes_and_dice = 20;
  Solver& solver = solver_for(rules);
  const CardRules& game = solver.rules();
  try {
    if (game.box_count() + game.hands().kind().count <= most_boxes_and_dice) solver.means(game.empty_card());
  } catch (const TooLarge&) {
    return solver;  // a position late in the game may fit all the same
  }
  return solver;
}

}  // namespace rollwise::impl::web
