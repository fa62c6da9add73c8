#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "formats/json/rules_json.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/words/ladder_words.hpp"
#include "platform/language.hpp"
#include "support/expect_error.hpp"
#include "support/ladder_house.hpp"

namespace rollwise::impl {
namespace {

using namespace testing;

int order(const RuleSet& rules, const char* first, const char* second) {
  return rules.ladder().compare(roll_of(rules, first), roll_of(rules, second)).order;
}

TEST(TieBreaks, BoBingTakesTheOddDieThenTheFace) {
  const RuleSet rules = shipped_rules("bobing");
  EXPECT_GT(order(rules, "111116", "666665"), 0);
  EXPECT_GT(order(rules, "555556", "111116"), 0);
  EXPECT_GT(order(rules, "444411", "444444"), 0);
  EXPECT_GT(order(rules, "444455", "444463"), 0);
  EXPECT_GT(order(rules, "666666", "222222"), 0);
  EXPECT_EQ(order(rules, "444463", "444436"), 0);
  EXPECT_EQ(order(rules, "444462", "444453"), 0);
}

TEST(TieBreaks, EachCanBeChanged) {
  EXPECT_LT(order(bobing_with("rank = [{id = 'five-alike', tie_breaks = ['face', 'spare-sum']}]"), "111116",
                  "666665"),
            0);
  EXPECT_GT(
      order(bobing_with("rank = [{id = 'four-reds', tie_breaks = ['spare-high']}]"), "444461", "444455"), 0);
  EXPECT_GT(
      order(bobing_with("rank = [{id = 'four-reds', tie_breaks = ['spare-high']}]"), "444462", "444461"), 0);
  EXPECT_EQ(order(bobing_with("rank = [{id = 'six-blacks', tie_breaks = []}]"), "666666", "222222"), 0);
}

TEST(TieBreaks, TheOrderAtTheTopCanBeChanged) {
  const RuleSet sixes_first = bobing_with("rank = [{id = 'golden-flowers', before = 'five-reds'}]");
  EXPECT_GT(order(sixes_first, "222222", "444411"), 0);
  EXPECT_GT(order(sixes_first, "444411", "444446"), 0);
  EXPECT_GT(order(bobing_with("remove = ['six-ones']"), "222222", "111111"), 0);
}

// The order of champion rolls, written straight from the game's description.
std::tuple<int, int, int> plain_strength(const LadderRules& rules, int roll) {
  const Dice dice = rules.hands().dice(roll);
  int face = 1;
  while (dice.count(face) < 4) ++face;
  return {-rules.rank_of(roll), dice.sum() - face * dice.count(face), face};
}

TEST(TieBreaks, OrderEveryPairOfChampionRolls) {
  const RuleSet rule_set = shipped_rules("bobing");
  const LadderRules& rules = rule_set.ladder();
  int pairs = 0;
  for (int a = 0; a < rules.hands().roll_count(); ++a) {
    for (int b = 0; rules.contends(a) && b < rules.hands().roll_count(); ++b) {
      if (!rules.contends(b)) continue;
      ++pairs;
      ASSERT_EQ(rules.compare(a, b).order > 0, plain_strength(rules, a) > plain_strength(rules, b));
    }
  }
  EXPECT_EQ(pairs, 51 * 51);
}

TEST(LadderSettings, TwoTriplesCanCountAsAStraight) {
  const RuleSet rules = shipped_rules("bobing-philippines");
  EXPECT_EQ(rules.ladder().rank(roll_of(rules, "444111")).id, "straight");
  EXPECT_EQ(rules.ladder().ways(7), 720 + 15 * 20);
}

std::string meaning_of(const RuleSet& rules) {
  const std::string json = json_object([&](JsonWriter& writer) { write_rules(writer, rules); });
  return json.substr(json.find("\"kind\""));
}

TEST(LadderSettings, AHouseRuleCanSwitchEachOffAgain) {
  const std::string off = R"(extends = "bobing-xiamen"
    play.champion_roll = "best"
    end = { no_champion = "vacant", rounds = false }
    rank = [{ id = "golden-flowers", sweeps = false }, { id = "four-alike", also = [] }]
    prize = [{ id = "straight", cost = false }])";
  EXPECT_EQ(meaning_of(parse_rules(off, {"off.toml", 1})), meaning_of(shipped_rules("bobing")));

  const RuleSet no_straights =
      bobing_with("remove_prizes = ['straight']\nrank = [{id = 'straight', prize = false}]");
  EXPECT_TRUE(no_straights.ladder().takes(roll_of(no_straights, "123456")).empty());
}

TEST(LadderSettings, SurviveFlattening) {
  Random random(1);
  for (int trial = 0; trial < 50; ++trial) {
    const RuleSet rules = parse_rules(random_toy_rules(random) + "cost = 12.5\n", {"toy.toml", 1});
    EXPECT_EQ(meaning_of(parse_rules(rules.flattened(), {"flat.toml", 1})), meaning_of(rules));
  }
}

TEST(LadderSettings, CostsAreExactHundredths) {
  const RuleSet rules =
      bobing_with("prize = [{id = 'champion', cost = 1288}, {id = 'one-red', cost = 0.29}]");
  EXPECT_EQ(rules.ladder().cost_of(rules.ladder().stock()), 128800 + 32 * 29);
  EXPECT_EQ(priced(129728, "¥", Language::english()), "¥1,297.28");
  EXPECT_EQ(priced(1200, "yuan", Language::english()), "12 yuan");
  EXPECT_EQ(plain_amount(5), "0.05");
}

TEST(LadderSettings, MistakesAreRefusedAtTheirLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"play.champion_roll = 'lastest'", "did you mean 'latest'"},
      {"end.round = 3", "did you mean 'rounds'"},
      {"end.rounds = 2.5", "whole number from 0 to 1000"},
      {"end.challenge_lap = true", "needs no_champion"},
      {"rank = [{id = 'four-reds', tie_breaks = ['sum']}]", "spare-sum"},
      {"rank = [{id = 'four-reds', tie_breaks = ['face', 'face']}]", "twice"},
      {"rank = [{id = 'four-alike', also = ['four-reds']}]", "pays no ordinary prize"},
      {"rank = [{id = 'six-reds', sweeps = ['champion']}]", "best roll holds"},
      {"rank = [{id = 'six-reds', sweeps = ['straigt']}]", "did you mean 'straight'"},
      {"rank = [{id = 'six-reds', ends_game = 'yes'}]", "true or false"},
      {"prize = [{id = 'straight', champion = true}]", "one champion prize"},
      {"prize = [{id = 'champion', when_gone = 'steal'}]", "never runs out"},
      {"prize = [{id = 'straight', cost = 1.234}]", "two decimals"},
      {"prize = [{id = 'straight', cost = -0.5}]", "two decimals"},
      {"prize = [{id = 'straight', cost = 1e30}]", "two decimals"},
      {"prize = [{id = 'straight', cost = nan}]", "two decimals"},
      {"prize = [{id = 'straight', cost = '12'}]", "without quotes"},
      {"end.no_champion = 'keep-throwing'\nprize = [{id = 'champion', champion = false}]", "never end"}};
  for (const auto& mistake : cases) {
    const std::string message = error_of([&] { bobing_with(mistake.first); });
    EXPECT_TRUE(mentions(message, "house.toml:2: "));
    EXPECT_TRUE(mentions(message, mistake.second));
  }
}

TEST(LadderSettings, EachChangesTheWords) {
  const auto words = [](const std::string& settings) {
    std::array<std::string, 2> text;
    for (const Message& sentence : describe_customs(bobing_with(settings).ladder())) {
      text[0] += Language::english()(sentence);
      text[1] += Language::named("zh")(sentence);
    }
    return text;
  };
  std::vector<std::array<std::string, 2>> seen;
  for (const char* settings :
       {"", "play.champion_roll = 'latest'", "play.die_out = 'miss-turn'", "end.rounds = 5",
        "end.then = 'finish-round'", "end.then = 'one-more-lap'", "end.no_champion = 'keep-throwing'",
        "end = {no_champion = 'keep-throwing', challenge_lap = true}", "remove = ['straight']",
        "rank = [{id = 'four-alike', also = ['one-red']}]", "rank = [{id = 'six-reds', sweeps = true}]",
        "rank = [{id = 'six-reds', sweeps = ['straight']}]", "rank = [{id = 'six-reds', ends_game = true}]",
        "prize = [{id = 'straight', when_gone = 'steal'}]"}) {
    const auto text = words(settings);
    const auto repeats = [&](const auto& other) { return other[0] == text[0] || other[1] == text[1]; };
    EXPECT_TRUE(std::none_of(seen.begin(), seen.end(), repeats)) << settings;
    seen.push_back(text);
  }
}

}  // namespace
}  // namespace rollwise::impl
