#include "solve/comparison.hpp"

#include <algorithm>

namespace rollwise::impl {

GameComparison compare_games(Solver& first, Solver& second) {
  const std::array solvers{&first, &second};
  const auto question = [](const Solver& solver) {
    return OutlookQuestion{{solver.rules().empty_card()}, Scores::skip};
  };
  for (Solver* solver : solvers) solver->require_room(question(*solver));

  GameComparison comparison;
  for (std::size_t side = 0; side < solvers.size(); ++side) {
    Solver& solver = *solvers[side];
    const CardRules& rules = solver.rules();
    const CardOutlook outlook = solver.outlook(question(solver));
    comparison.expected[side] = solver.expected({rules.empty_card()});
    comparison.mean_bonus[side] = outlook.mean_bonus(rules);
    comparison.bonus_chance[side] = rules.bonus().points > 0 ? outlook.bonus_chance() : 0;
    comparison.mean_extras[side] = outlook.mean_extras;
    for (int index = 0; const Box& box : rules.boxes()) {
      auto row = std::find_if(comparison.rows.begin(), comparison.rows.end(),
                              [&](const auto& known) { return known.box.id == box.id; });
      if (row == comparison.rows.end()) row = comparison.rows.insert(row, {static_cast<const Entry&>(box)});
      row->results[side] = outlook.boxes[index++];
    }
  }
  return comparison;
}

}  // namespace rollwise::impl
