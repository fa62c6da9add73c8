// The network that stands in for a table where a game is too large to solve.
#include <gtest/gtest.h>

#include <cmath>
#include <map>

#include "analysis/card/autoplay.hpp"
#include "analysis/card/review.hpp"
#include "formats/rules/rule_file.hpp"
#include "solve/learn/self_play.hpp"
#include "solve/learn/training.hpp"
#include "solve/learn/weight_file.hpp"
#include "solve/solver.hpp"
#include "support/builds.hpp"
#include "support/memory_store.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

RuleSet short_yamb(const std::string& more = "") {
  return parse_rules(
      "extends = 'yamb'\nremove = ['twos', 'threes', 'fours', 'trips', 'poker']\nbonus.threshold = 35\n" +
          more,
      {"short.toml", 1});
}

TEST(Learning, OneSeedGivesOneFileOnAnyThreadCountAndVectorTarget) {
  const auto trained = [](int threads, std::uint64_t seed) {
    return weight_file(*Solver(short_yamb(), {.threads = threads}).train(is_optimized ? 70 : 1, seed));
  };
  const std::string expected = trained(1, 7);
  on_every_vector_target([&] { EXPECT_TRUE(trained(3, 7) == expected); });
  EXPECT_FALSE(trained(1, 8) == expected);
}

TEST(Learning, WeightsThatAreDamagedOrForOtherRulesAreNeverUsed) {
  Solver solver(short_yamb(), {});
  const std::string file = weight_file(*solver.train(1, 1));
  EXPECT_NE(read_weight_file(solver.features(), file), nullptr);
  for (const std::size_t place :
       {std::size_t{0}, std::size_t{9}, std::size_t{17}, file.size() / 2, file.size() - 1}) {
    std::string damaged = file;
    damaged[place] = static_cast<char>(damaged[place] ^ 1);
    EXPECT_EQ(read_weight_file(solver.features(), damaged), nullptr) << place;
    EXPECT_EQ(read_weight_file(solver.features(), file.substr(0, place)), nullptr) << place;
  }
  EXPECT_EQ(read_weight_file(Solver(short_yamb("bonus.points = 31"), {}).features(), file), nullptr);
  EXPECT_NE(read_weight_file(Solver(short_yamb("name = 'Ours'"), {}).features(), file), nullptr);
}

TEST(Learning, AHouseRuleIsLearnedOnceAndCanBeCancelled) {
  const Job job{.store = std::make_shared<MemoryStore>()};
  Solver first(short_yamb(), job);
  const CardState empty = first.rules().empty_card();
  EXPECT_FALSE(first.estimate(empty).is_exact);
  EXPECT_GT(first.estimate(empty).cost.seconds, 0);
  Solver later(short_yamb(), job);
  later.job().progress = [](std::string_view, double) { return false; };
  EXPECT_THROW(later.expected({empty}), Cancelled);
  const double value = first.train(2, 1)->value({empty});
  EXPECT_EQ(later.estimate(empty).cost.seconds, 0);
  EXPECT_EQ(later.expected({empty}), value);
}

TEST(Learning, ComesNearTheKnownOptimumOfASolvedGame) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(shipped_rules("kniffel"), {.threads = 2});
  const auto [mean, margin] = measure_strength(solver.model(), *solver.train(8000, 1),
                                               {solver.rules().empty_card()}, 1000, solver.job());
  constexpr double optimum = 245.8707745141;
  EXPECT_GT(mean - margin, optimum - 0.3);
  EXPECT_LT(mean - 2 * margin, optimum);
}

// Even a network that has learned nothing is measured rightly.
TEST(Learning, TheEstimateWithoutLuckHasTheMeanOfPlainTotals) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(short_yamb(), {.threads = 2});
  const auto network = solver.train(1, 1);
  constexpr int games = 1000;
  const Strength estimate =
      measure_strength(solver.model(), *network, {solver.rules().empty_card()}, games, solver.job());
  Bot bot(solver.model(), network);
  double mean = 0;
  double squares = 0;
  for (int seed = 0; seed < games; ++seed) {
    CardGame game({.rules = solver.rule_set(), .seed = seed});
    play_out(game, [&](const CardGame& now) { return bot.choose(now.card(0).position(), now.in_hand()); });
    mean += 1.0 * game.card(0).total() / games;
    squares += std::pow(game.card(0).total() - estimate.mean, 2) / games;
  }
  EXPECT_NEAR(estimate.mean, mean, estimate.margin + 3 * std::sqrt(squares / games));
}

TEST(Learning, TheShippedWeightsNeedNoTrainingAndKeepTheirStrength) {
  const std::map<std::string, double> least{{"jamb", 1737},
                                            {"yamb", 1134},
                                            {"triple-yahtzee", 1725},
                                            {"maxi-yatzy", 496.1},
                                            {"maxi-yatzy-fi", 383}};
  for (const auto& [name, mean] : least) {
    Solver solver(shipped_rules(name), {.threads = 2});
    ASSERT_NE(known_network(solver.features(), {}), nullptr) << name;
    EXPECT_LT(weight_file(*solver.network()).size(), 300'000U);
    if (!is_optimized) continue;
    const Position start{solver.rules().empty_card()};
    EXPECT_GT(measure_strength(solver.model(), *solver.network(), start, 300, solver.job()).mean, mean)
        << name;
  }
}

TEST(Learning, AReviewPassesNoVerdictWithinTheError) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(shipped_rules("yamb"), {.threads = 2});
  Random random(2);
  const GameReview review =
      review_game(solver, random_game({solver.rule_set()}, random, 40, false), {.bots = 1});
  EXPECT_GT(review.error, 0);
  int small_losses = 0;
  for (const ReviewStep& step : review.steps) {
    const Decision decision = step.decision.value_or(Decision());
    if (decision.loss == 0 || decision.loss >= review.error) continue;
    ++small_losses;
    EXPECT_LE(decision.verdict, Verdict::good);
  }
  EXPECT_GT(small_losses, 0);
}

}  // namespace
}  // namespace rollwise::impl::testing
