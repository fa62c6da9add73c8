// One suite that every shipped rule file must pass.
#include <gtest/gtest.h>

#include <map>
#include <numeric>

#include "analysis/card/review.hpp"
#include "formats/records/card_record.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/embedded.hpp"
#include "solve/best/best_card.hpp"
#include "solve/odds.hpp"
#include "solve/solver.hpp"
#include "support/builds.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

std::vector<std::string> shipped_names(bool ladders) {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_rules()) {
    if (shipped_rules(file.name).is_ladder() == ladders) names.emplace_back(file.name);
  }
  return names;
}

std::string test_name(const ::testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::replace(name.begin(), name.end(), '-', '_');
  return name;
}

class ShippedLadder : public ::testing::TestWithParam<std::string> {};

TEST_P(ShippedLadder, RanksEveryThrowOnceAndSurvivesFlattening) {
  const RuleSet rules = shipped_rules(GetParam());
  std::int64_t throws = 0;
  for (const Odds& odds : compute_odds(rules, {})) throws += odds.count.value_or(0);
  EXPECT_EQ(throws, rules.hands().outcomes());
  const RuleSet flat = parse_rules(rules.flattened(), {"flat", 1});
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll)
    EXPECT_EQ(flat.ladder().rank_of(roll), rules.ladder().rank_of(roll));
}

INSTANTIATE_TEST_SUITE_P(All, ShippedLadder, ::testing::ValuesIn(shipped_names(true)), test_name);

class ShippedCard : public ::testing::TestWithParam<std::string> {
 protected:
  RuleSet rule_set = shipped_rules(GetParam());
  const CardRules& rules = rule_set.card();
  Solver solver{rule_set, {.threads = 2}};
  Random random{1};
};

TEST_P(ShippedCard, SurvivesFlatteningAndNamesEveryBox) {
  EXPECT_EQ(parse_rules(rule_set.flattened(), {"flat", 1}).card().fingerprint(), rules.fingerprint());
  EXPECT_FALSE(rule_set.about().empty());
  for (int box = 0; box < rules.box_count(); ++box) {
    EXPECT_EQ(rules.find_box(rules.boxes()[box].names.at("zh")), box);
    EXPECT_GT(rules.possible_points(box).back(), 0);
  }
}

TEST_P(ShippedCard, TheBestCardIsLegalAndNoWorseThanPlay) {
  if (rules.has_columns() || (!is_optimized && rules.box_count() > 15)) GTEST_SKIP();
  const CardGame played = random_game({rule_set}, random, rules.box_count(), false);
  std::vector<RollId> rolls;
  for (const Turn& turn : played.turns()) rolls.push_back(turn.rolls.back());
  std::vector<FilledCard> cards;
  BestCardSolver(rules).solve(rolls, cards);
  EXPECT_EQ(cards[0], solve_best_card(rules, rolls));
  CardGame replayed({rule_set});
  for (int round = 0; round < rules.box_count(); ++round) {
    replayed.throw_dice(rolls[round]);
    while (replayed.rolls_left() > 0) {
      replayed.keep({});
      replayed.throw_dice(rolls[round]);
    }
    replayed.fill(static_cast<int>(std::find(cards[0].round.begin(), cards[0].round.end(), round) -
                                   cards[0].round.begin()));
  }
  EXPECT_EQ(replayed.card(0).total(), cards[0].total);
  std::vector<int> rolls_left;
  for (const Turn& turn : played.turns())
    rolls_left.push_back(rules.throws() - static_cast<int>(turn.rolls.size()));
  EXPECT_GE(solve_best_card(rules, rolls, rolls_left).total, played.card(0).total());
}

TEST_P(ShippedCard, TheDistributionSumsToOneAndHasTheSolversMean) {
  const Position position =
      random_game({rule_set}, random,
                  rules.box_count() - (rules.saves_throws() || rules.has_columns() ? 3 : 6), false)
          .card(0)
          .position();
  const CardOutlook outlook = solver.outlook({position});
  EXPECT_NEAR(std::accumulate(outlook.scores.chances().begin(), outlook.scores.chances().end(), 0.0), 1,
              1e-12);
  EXPECT_NEAR(outlook.scores.mean(), solver.expected(position), 1e-8);
  if (rules.has_columns()) return;
  double by_box = position.banked - rules.bonus_for(position.state.columns[0].upper) + outlook.mean_extras;
  for (std::size_t i = 0; i < rules.milestones().size(); ++i)
    by_box += outlook.milestone_chances[i] * rules.milestones()[i].points;
  for (const auto& box : outlook.boxes) by_box += box.mean;
  EXPECT_NEAR(by_box, solver.expected(position), 1e-8);
}

TEST_P(ShippedCard, IsWorthItsKnownValue) {
  // The two Maxi Yatzys take too long (`./dev bench --long` checks the Finnish one); hspc2012 has no known
  // one.
  const std::map<std::string, double> known{
      {"yahtzee", 254.5877287345},        {"yahtzee-free-joker", 254.5896094820},
      {"kniffel", 245.8707745141},        {"yatzy", 248.4399893779},
      {"yacht-nintendo", 191.7743691883}, {"uva10149", 251.0421545101},
      {"yacht", 166.9550677046},          {"crag", 149.8475932316},
      {"generala", 162.4694683999},       {"yatzy-forced", 150.2167965110},
      {"kismet", 315.1799959055}};
  if (!known.contains(GetParam()) || (!is_optimized && rules.bonus().points > 0)) GTEST_SKIP();
  EXPECT_NEAR(solver.expected({rules.empty_card()}), known.at(GetParam()), 1e-9);
}

INSTANTIATE_TEST_SUITE_P(All, ShippedCard, ::testing::ValuesIn(shipped_names(false)), test_name);

}  // namespace
}  // namespace rollwise::impl::testing
