#include "analysis/party/recommend.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "analysis/party/game_length.hpp"
#include "formats/rules/rule_file.hpp"
#include "support/ladder_house.hpp"

namespace rollwise::impl {
namespace {

using namespace testing;

Recommendation advice_for(const RuleSet& rules, const Party& party, Deadline deadline) {
  const Sampling sampling{.games = 20};
  return recommend(rules.ladder(), party, forecast(rules.ladder(), party, sampling, Job()), deadline,
                   sampling, Job());
}

int total(const Stock& stock) {
  return std::accumulate(stock.begin(), stock.end(), 0);
}

// Counts down through every stock with at least one of each prize. False after the last.
bool next_smaller(Stock& stock, const Stock& most) {
  for (std::size_t prize = 1; prize < stock.size(); ++prize) {
    if (--stock[prize] > 0) return true;
    stock[prize] = most[prize];
  }
  return false;
}

TEST(Recommendation, KeepsAsManyPrizesAsTryingEveryStock) {
  const Party party{.players = 6, .stock = {1, 2, 2, 3, 6, 10}, .seconds_per_throw = 60};
  for (const char* name : {"bobing", "bobing-xiamen"}) {
    const RuleSet rules = shipped_rules(name);
    TableModel table{&rules.ladder(), party.players, party.stock, draws_of(rules.ladder())};
    std::vector<std::pair<int, std::vector<double>>> every_stock;
    do {
      every_stock.emplace_back(total(table.stock), game_length(table, 80, Job()).longer);
    } while (next_smaller(table.stock, party.stock));

    for (const Deadline deadline :
         {Deadline{30, 0.03}, {30, 0.05}, {45, 0.1}, {45, 0.15}, {80, 0.3}, {80, 0.6}}) {
      std::pair<int, double> best;
      for (const auto& [prizes, longer] : every_stock) {
        const double in_time = 1 - longer[static_cast<std::size_t>(deadline.minutes)];
        if (in_time >= deadline.confidence) best = std::max(best, {prizes, in_time});
      }
      const Recommendation advice = advice_for(rules, party, deadline);
      SCOPED_TRACE(fmt::format("{} in {} at {}", name, deadline.minutes, deadline.confidence));
      EXPECT_EQ(advice.fits ? total(advice.best.stock) : 0, best.first);
      EXPECT_NEAR(advice.fits ? advice.best.in_time.value : 0, best.second, 1e-9);
    }
  }
}

TEST(Recommendation, LeavesAStockThatFitsAlone) {
  const RuleSet rules = shipped_rules("bobing");
  const Party party{.stock = rules.ladder().stock(), .seconds_per_throw = 60};
  const Recommendation enough = advice_for(rules, party, {356});
  EXPECT_EQ(enough.best.stock, party.stock);
  EXPECT_EQ(enough.own.enough_throws.value, 356);
  const Recommendation just_short = advice_for(rules, party, {355});
  EXPECT_EQ(total(just_short.best.stock), total(party.stock) - 1);
  EXPECT_GT(just_short.best.no_champion.value, just_short.own.no_champion.value);
}

TEST(Recommendation, SaysWhenNothingFits) {
  const Party party{.tables = 30, .stock = {1, 2, 0, 8, 16, 32}};
  const Recommendation hurried = advice_for(shipped_rules("bobing"), party, {10});
  EXPECT_FALSE(hurried.fits);
  EXPECT_EQ(hurried.best.stock, (Stock{1, 1, 0, 1, 1, 1}));
  EXPECT_FALSE(advice_for(bobing_with("end.rounds = 7"), party, {10}).fits);
  EXPECT_TRUE(advice_for(bobing_with("end.rounds = 6"), party, {10}).fits);
}

TEST(Recommendation, OffersTheEndingThatFitsWhenNoStockDoes) {
  const RuleSet throwing_on = bobing_with("end.no_champion = 'keep-throwing'");
  const Party party{.tables = 12, .stock = throwing_on.ladder().stock()};
  // Some table has no champion after 450 throws with chance 1 - (1 - (1 - 561/46656)^450)^12, which is 5.07%.
  const Recommendation advice = advice_for(throwing_on, party, {75});
  EXPECT_FALSE(advice.fits);
  const OtherEnding vacant = advice.instead.value_or(OtherEnding{.rounds = -1});
  EXPECT_EQ(vacant.rounds, 0);
  EXPECT_EQ(vacant.outlook.stock, advice_for(shipped_rules("bobing"), party, {75}).best.stock);
  EXPECT_GE(vacant.outlook.in_time.value, 0.95);

  const OtherEnding hurried = advice_for(throwing_on, party, {10}).instead.value_or(OtherEnding{});
  EXPECT_EQ(hurried.rounds, 6);
  EXPECT_EQ(hurried.outlook.stock, party.stock);
  EXPECT_NEAR(hurried.outlook.no_champion.value, std::pow(1 - 561.0 / 46656, 60), 1e-12);
  EXPECT_FALSE(advice_for(throwing_on, party, {1}).instead);
}

TEST(Recommendation, IsCautiousWithALargeLinkedStock) {
  const Party party{.stock = {1, 4, 8, 18, 40, 70}};
  const Recommendation advice = advice_for(shipped_rules("bobing-xiamen"), party, {60});
  EXPECT_TRUE(advice.fits && advice.is_cautious);
  EXPECT_FALSE(advice.best.in_time.error);
  EXPECT_GE(advice.best.in_time.value, 0.95);
}

}  // namespace
}  // namespace rollwise::impl
