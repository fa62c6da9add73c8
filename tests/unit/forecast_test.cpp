#include "analysis/party/forecast.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "analysis/party/seat_shares.hpp"
#include "formats/rules/rule_file.hpp"
#include "support/expect_error.hpp"
#include "support/ladder_house.hpp"

namespace rollwise::impl {
namespace {

using namespace testing;

Forecast plan(const RuleSet& rules, Party party = {}, Sampling sampling = {.games = 20}) {
  if (party.stock.empty()) party.stock = rules.ladder().stock();
  return forecast(rules.ladder(), party, sampling, Job());
}

TEST(Forecast, GivesTheKnownFiguresOfBoBing) {
  const Forecast result = plan(shipped_rules("bobing"), {.tables = 30});
  EXPECT_NEAR(result.table.mean.value, 220.435590, 5e-7);
  EXPECT_FALSE(result.table.mean.error);
  EXPECT_NEAR(result.table.sd.value, 74.41, 5e-3);
  EXPECT_EQ(result.table.within[1].value, 209);
  EXPECT_EQ(result.table.within[3].value, 356);
  EXPECT_EQ(result.table.within[4].value, 449);
  EXPECT_NEAR(result.no_champion.value, 0.097361, 5e-7);
  EXPECT_NEAR(result.last_prize[3].value, 0.7261, 5e-5);
  EXPECT_NEAR(result.seats.front().ordinary.value, 6.5067, 5e-5);
  EXPECT_NEAR(result.seats.back().ordinary.value, 5.8933, 5e-5);
  EXPECT_NEAR(result.slowest.mean.value, 415.2, 5e-2);
  EXPECT_NEAR(plan(shipped_rules("bobing-philippines")).table.mean.value, 207.493289, 5e-7);
}

TEST(Forecast, AgreesWithClosedForms) {
  const Forecast straights = plan(shipped_rules("bobing"), {.stock = {1, 3, 0, 0, 0, 0}});
  EXPECT_NEAR(straights.table.mean.value, 3 * 46656.0 / 720, 1e-9);
  EXPECT_NEAR(straights.no_champion.value, std::pow(720.0 / (720 + 561), 3), 1e-12);
  const Forecast final = plan(shipped_rules("bobing-final"), {.players = 30});
  EXPECT_NEAR(final.table.mean.value, 46656.0 / 561 + 29, 1e-9);
  EXPECT_EQ(final.no_champion.value, 0);
  const Forecast first_champion = plan(bobing_with("end = {until = 'champion', then = 'one-more-lap'}"));
  EXPECT_NEAR(first_champion.table.mean.value, 46656.0 / 561 + 10, 1e-9);
  // The longer of two waits is their sum less the wait for either.
  const Forecast both = plan(bobing_with("end = {until = 'prizes-and-champion', then = 'one-more-lap'}"),
                             {.stock = {1, 1, 0, 0, 0, 0}});
  EXPECT_NEAR(both.table.mean.value, 46656.0 / 720 + 46656.0 / 561 - 46656.0 / (720 + 561) + 10, 1e-9);
  EXPECT_EQ(plan(shipped_rules("bobing"), {.stock = {1, 0, 0, 0, 0, 0}}).table.mean.value, 0);
}

TEST(Forecast, KeepsATenfoldStockExact) {
  const Forecast result = plan(shipped_rules("bobing"), {.stock = {10, 20, 40, 80, 160, 320}});
  EXPECT_FALSE(result.table.mean.error);
  double prizes = 0;
  double last = 0;
  for (const SeatForecast& seat : result.seats) prizes += seat.ordinary.value;
  for (const Figure figure : result.last_prize) last += figure.value;
  EXPECT_NEAR(prizes, 620, 1e-8);
  EXPECT_NEAR(last, 1, 1e-10);
}

TEST(Forecast, LabelsWhatItSimulates) {
  const Forecast stealing = plan(bobing_with("prize = [{id = 'straight', when_gone = 'steal'}]"));
  EXPECT_NEAR(stealing.table.mean.value, 220.435590, 5e-7);
  EXPECT_TRUE(stealing.seats[0].ordinary.error);
  const Forecast linked = plan(shipped_rules("bobing-xiamen"), {.stock = {1, 20, 40, 80, 160, 320}});
  EXPECT_TRUE(linked.table.mean.error);
  EXPECT_FALSE(linked.seats[0].ordinary.error);
}

TEST(Forecast, RefusesWhatIsBeyondItsLimits) {
  const RuleSet rules = shipped_rules("bobing");
  EXPECT_TRUE(
      mentions(error_of([&] { plan(rules, {.stock = {1, 9000, 0, 0, 0, 0}}); }), "limit of 100,000 throws"));
  EXPECT_TRUE(mentions(error_of([&] { plan(rules, {.stock = {1, 2}}); }), "one for each prize"));
  EXPECT_TRUE(mentions(error_of([&] { plan(rules, {.players = 1}); }), "2 to 100"));
}

TEST(Forecast, CanBeCancelledAndDoesNotDependOnThreads) {
  const RuleSet rules = shipped_rules("bobing");
  const Party party{.stock = rules.ladder().stock()};
  const Sampling sampling{.games = 100, .everything = true};
  const auto run = [&](const Job& job) {
    return forecast(rules.ladder(), party, sampling, job).table.chances;
  };
  EXPECT_EQ(run({.threads = 1}), run({.threads = 3}));
  EXPECT_THROW(run({.progress = [](std::string_view, double) { return false; }}), Cancelled);
}

// What the referee makes of every sequence of `depth` throws.
struct Enumeration {
  static constexpr int depth = 6;

  std::vector<double> longer = std::vector<double>(depth + 1);
  double no_champion = 0;
  std::vector<double> last_prize = std::vector<double>(3);
  std::vector<std::vector<double>> shares = std::vector(3, std::vector<double>(3));  // by prize, then seat

  void visit(const LadderRules& rules, const Referee& referee, double chance) {
    if (!referee.is_over()) longer[referee.throws()] += chance;
    if (referee.is_over() || referee.throws() == depth) {
      count(referee, chance);
      return;
    }
    Referee next = referee;
    for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
      next = referee;
      next.play({.seat = referee.turn(), .roll = static_cast<RollId>(roll)});
      visit(rules, next, chance * rules.hands().chance(roll));
    }
  }

  void count(const Referee& referee, double chance) {
    if (referee.is_over() && !referee.champion()) no_champion += chance;
    if (referee.last_prize() >= 0) last_prize[referee.last_prize()] += chance;
    for (int prize = 1; prize < 3; ++prize) {
      for (const int seat : referee.winners(prize)) shares[prize][seat] += chance;
    }
  }
};

void expect_near(const std::vector<double>& actual, const std::vector<double>& expected, const char* what) {
  for (std::size_t i = 0; i < actual.size(); ++i) EXPECT_NEAR(actual[i], expected[i], 1e-11) << what << i;
}

TEST(Forecast, EqualsEnumerationForRandomSettings) {
  Random random(11);
  for (int trial = 0; trial < 180; ++trial) {
    const std::string settings = random_toy_rules(random);
    SCOPED_TRACE(settings);
    const RuleSet rule_set = parse_rules(settings, {"toy.toml", 1});
    const LadderRules& rules = rule_set.ladder();
    const TableModel table{&rules, 2 + random.below(2), rules.stock(), draws_of(rules)};
    Enumeration all;
    all.visit(rules, Referee(rules, table.seats, table.stock), 1);

    const GameLength length = game_length(table, Enumeration::depth, Job());
    expect_near(length.longer, all.longer, "longer than ");
    EXPECT_NEAR(length.no_champion, all.no_champion, 1e-11);
    expect_near(last_prize_chances(table, Enumeration::depth, Job()), all.last_prize, "last prize ");
    for (int prize = 1; prize < 3 && has_exact_shares(table); ++prize)
      expect_near(seat_shares(table, prize, Enumeration::depth), all.shares[prize], "seat ");
  }
}

class ExactAgainstSimulated : public ::testing::TestWithParam<const char*> {};

TEST_P(ExactAgainstSimulated, AgreeWithinTheStatedError) {
  const RuleSet rules = bobing_with(GetParam());
  const Party party{.players = 7, .tables = 5, .stock = {1, 1, 2, 3, 6, 12}};
  const Forecast exact = plan(rules, party);
  const Forecast simulated = plan(rules, party, {.games = 4000, .everything = true});
  const auto expect_agreement = [](Figure known, Figure estimate) {
    EXPECT_FALSE(known.error);
    EXPECT_NEAR(known.value, estimate.value, 2.5 * estimate.error.value_or(-1) + 1e-9);
  };
  expect_agreement(exact.table.mean, simulated.table.mean);
  expect_agreement(exact.table.sd, simulated.table.sd);
  expect_agreement(exact.slowest.mean, simulated.slowest.mean);
  expect_agreement(exact.no_champion, simulated.no_champion);
  expect_agreement(exact.last_prize[3], simulated.last_prize[3]);
  EXPECT_LT(simulated.table.mean.error, 0.05 * exact.table.mean.value);
  if (rules.ladder().customs().until == Until::champion) return;  // its seats are simulated either way
  expect_agreement(exact.seats[0].ordinary, simulated.seats[0].ordinary);
  expect_agreement(exact.seats[6].ordinary, simulated.seats[6].ordinary);
}

INSTANTIATE_TEST_SUITE_P(EveryOption, ExactAgainstSimulated,
                         ::testing::Values("", "play = {champion_roll = 'latest', die_out = 'miss-turn'}",
                                           "end.then = 'finish-round'", "end.then = 'one-more-lap'",
                                           "end.rounds = 6", "end.no_champion = 'keep-throwing'",
                                           "end = {rounds = 6, no_champion = 'keep-throwing'}",
                                           "end = {until = 'prizes-and-champion', then = 'one-more-lap'}",
                                           "end = {until = 'champion', then = 'one-more-lap'}",
                                           "end = {until = 'champion', then = 'finish-round'}",
                                           "end = {no_champion = 'keep-throwing', challenge_lap = true}",
                                           "rank = [{id = 'straight', match = ['123456', 'AAABBB']}]",
                                           "rank = [{id = 'four-alike', also = ['two-reds', 'one-red']}]",
                                           "rank = [{id = 'five-alike', also = ['one-red']}]",
                                           "rank = [{id = 'golden-flowers', sweeps = ['straight']}]",
                                           "rank = [{id = 'six-reds', sweeps = true, ends_game = true}]",
                                           "rank = [{id = 'six-blacks', ends_game = true}]",
                                           R"(end = {then = 'one-more-lap', no_champion = 'keep-throwing'}
                         rank = [{id = 'four-alike', also = ['two-reds', 'one-red']},
                                 {id = 'five-alike', sweeps = true}, {id = 'five-reds', ends_game = true}])"));

}  // namespace
}  // namespace rollwise::impl
