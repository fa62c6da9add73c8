#include "solve/comparison.hpp"

#include <algorithm>

#include "solve/solver.hpp"

namespace rollwise::impl {

void add_side(GameComparison& comparison, std::size_t side, Solver& solver) {
  const CardRules& rules = solver.rules();
  const CardOutlook outlook = solver.outlook(boxes_of_whole_game(rules));
  comparison.expected[side] = solver.means(rules.empty_card())->value({rules.empty_card()});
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

}  // namespace rollwise::impl
