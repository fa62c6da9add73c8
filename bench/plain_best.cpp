// The tests' textbook solver as a filter, for the benchmark to measure against: uva10149 games in, totals
// out.
#include "support/plain_best.hpp"

#include <iostream>

#include "core/rules/rule_set.hpp"
#include "formats/dice/roll_reader.hpp"
#include "formats/rules/rule_file.hpp"

int main() try {
  using namespace rollwise::impl;
  const RuleSet rules = shipped_rules("uva10149");
  const testing::PlainGame plain = testing::plain_uva10149();
  RollReader reader(TextInput::open("-"), rules.hands(), {rules.card().box_count()});
  for (std::vector<RollId> game; reader.read(game, rules.card().boxes().size());) {
    std::vector<testing::Faces> rolls;
    rolls.reserve(game.size());
    for (const RollId roll : game) rolls.push_back(rules.hands().dice(roll).faces());
    std::cout << testing::plain_best_total(plain, rolls) << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
