#include "rollwise/rollwise.hpp"

#include <utility>

#include "platform/parallel.hpp"
#include "solve/best/best_card.hpp"
#include "solve/solver.hpp"

namespace rollwise {

using namespace impl;

struct Rules::Compiled {
  RuleSet rule_set;
};

struct RulesAccess {
  static const RuleSet& of(const Rules& rules) { return rules.compiled_->rule_set; }
};

namespace {

RollId roll_id(const Roll& roll, const Hands& hands) {
  const DiceKind kind = hands.kind();
  if (std::ssize(roll) != kind.count) fail("a roll has {} dice, not {}", kind.count, roll.size());
  HandId hand = hands.empty();
  for (const int face : roll) {
    if (face < 1 || face > kind.sides) fail("{} is not a face: the dice show 1 to {}", face, kind.sides);
    hand = hands.with(hand, face);
  }
  return hand;
}

}  // namespace

Rules::Rules(std::shared_ptr<const Compiled> compiled) : compiled_(std::move(compiled)) {}

Rules Rules::load(const std::string& name_or_path) {
  return Rules(std::make_shared<const Compiled>(Compiled{RuleSet::load(name_or_path)}));
}

Rules Rules::parse(std::string_view toml) {
  return Rules(std::make_shared<const Compiled>(Compiled{RuleSet::parse(toml, {"<rules>", 1})}));
}

const std::string& Rules::name() const {
  return compiled_->rule_set.name();
}

BestCard best_card(const std::vector<Roll>& rolls, const Rules& rules) {
  const CardRules& game = RulesAccess::of(rules).card();
  std::vector<RollId> ids;
  ids.reserve(rolls.size());
  for (const Roll& roll : rolls) ids.push_back(roll_id(roll, game.hands()));
  const FilledCard card = solve_best_card(game, ids);
  BestCard best{.bonus = card.bonus, .total = card.total};
  for (int box = 0; box < game.box_count(); ++box)
    best.boxes.push_back({game.boxes()[box].id, card.points[box], card.round[box] + 1});
  return best;
}

int rank(const Roll& roll, const Rules& rules) {
  const LadderRules& game = RulesAccess::of(rules).ladder();
  return game.rank_of(roll_id(roll, game.hands()));
}

std::vector<BoxScore> score(const Roll& roll, const Rules& rules) {
  const CardRules& game = RulesAccess::of(rules).card();
  std::vector<BoxScore> boxes;
  for (const Fill fill : game.legal_fills(game.empty_card(), roll_id(roll, game.hands())))
    boxes.push_back({game.boxes()[fill.box].id, fill.points});
  return boxes;
}

double expected_score(const Rules& rules) {
  Solver solver(RulesAccess::of(rules), {.threads = available_threads()});
  return solver.expected({solver.rules().empty_card()});
}

std::string_view version() {
  return ROLLWISE_VERSION;
}

}  // namespace rollwise
