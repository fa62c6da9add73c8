#include <gtest/gtest.h>

#include "analysis/party/event.hpp"
#include "formats/rules/rule_file.hpp"
#include "support/ladder_house.hpp"

namespace rollwise::impl {
namespace {

using namespace testing;

constexpr int red = 0;
constexpr int blue = 1;
constexpr int green = 2;

// The game's only ordinary prize is one straight.
constexpr const char* one_straight = R"(prize = [{id = 'straight', count = 1}, {id = 'three-reds', count = 0},
  {id = 'four-alike', count = 0}, {id = 'two-reds', count = 0}, {id = 'one-red', count = 0}]
)";

LadderGame played(const std::string& settings, const std::string& moves) {
  return table_after(bobing_with(settings), moves);
}

int won(const LadderGame& game, int seat, const std::string& prize) {
  return game.referee().won(seat, find_prize(game.rules(), prize));
}

int champion(const LadderGame& game) {
  return game.referee().champion().value_or(Claim{-1}).seat;
}

TitleChange last_change(const LadderGame& game) {
  return game.rulings().back().title;
}

// How many more throws that win nothing the game lasts.
int idle_throws_left(LadderGame game) {
  int throws = 0;
  for (; !game.referee().is_over() && throws < 100; ++throws) play(game, "", "123566");
  return throws;
}

TEST(Referee, TheBestRollHoldsTheChampionPrize) {
  EXPECT_EQ(champion(played("", "666665; 111116")), blue);
  EXPECT_EQ(champion(played("rank = [{id = 'five-alike', tie_breaks = ['face']}]", "666665; 111116")), red);
  EXPECT_EQ(champion(played("", "444444; 444411")), blue);
  EXPECT_EQ(last_change(played("", "444411; 444444")), TitleChange::fell_short);
}

TEST(Referee, OfEqualRollsTheFirstKeepsIt) {
  const LadderGame game = played("", "444463; 444463");
  EXPECT_EQ(champion(game), red);
  EXPECT_EQ(last_change(game), TitleChange::tied);
}

TEST(Referee, APlayersBestOrLatestRollStands) {
  const std::string latest = "play.champion_roll = 'latest'";
  const std::string moves = "444466; 444453; 444462; 444412";
  EXPECT_EQ(champion(played("", moves)), red);
  EXPECT_EQ(last_change(played("", moves)), TitleChange::kept);
  EXPECT_EQ(champion(played(latest, moves)), blue) << "Blue and Green tie, and Blue was first";
  EXPECT_EQ(champion(played(latest, "444412; 444466; 123566; 123566; 444412")), red)
      << "Blue falls back to a tie";
  EXPECT_EQ(last_change(played(latest, moves)), TitleChange::passed);
  EXPECT_EQ(last_change(played(latest, "444466; 444453; skip; 444463")), TitleChange::replaced);
  EXPECT_EQ(last_change(played(latest, "444465; skip; skip; 444466")), TitleChange::improved);
  EXPECT_EQ(champion(played(latest, "444466; 444465; 444455; skip; 444412; skip; 444413")), green)
      << "a roll that was given up does not come back";
}

TEST(Referee, APrizeThatHasRunOutPaysNothing) {
  const LadderGame game = played("prize = [{id = 'four-alike', count = 1}]", "222235; 222244");
  for (const Prize& prize : game.rules().prizes()) EXPECT_EQ(won(game, blue, prize.id), 0);
  EXPECT_EQ(game.rulings().back().awards.at(0).result, Award::Result::gone);
}

TEST(Referee, SpareDiceCanPayASidePrize) {
  const LadderGame game = played(R"(prize = [{id = 'four-alike', count = 1}]
    rank = [{id = 'four-alike', also = ['two-reds', 'one-red']}, {id = 'five-alike', also = ['one-red']}])",
                                 "222241; 222244; 333334");
  EXPECT_EQ(won(game, red, "four-alike") + won(game, red, "one-red"), 2);
  EXPECT_EQ(won(game, blue, "two-reds"), 1);
  EXPECT_EQ(won(game, blue, "one-red"), 0);
  EXPECT_EQ(won(game, green, "one-red") + won(game, green, "champion"), 2);
}

TEST(Referee, SweptPrizesStayWithADethronedChampion) {
  const LadderGame game =
      played("rank = [{id = 'golden-flowers', sweeps = ['straight'], before = 'five-reds'}]",
             "123456; 444411; 444444");
  EXPECT_EQ(won(game, red, "straight"), 1);
  EXPECT_EQ(won(game, blue, "straight"), 1);
  EXPECT_EQ(champion(game), green);
}

TEST(Referee, ARollCanTakeAllAndEndTheGame) {
  const std::string settings = R"(end.then = 'one-more-lap'
    rank = [{id = 'six-reds', sweeps = true, ends_game = true}, {id = 'six-blacks', ends_game = true}])";
  const LadderGame reds = played(settings, "412355; 444444");
  EXPECT_EQ(reds.referee().ending(), Ending::ending_roll);
  EXPECT_EQ(won(reds, blue, "one-red"), 31);
  EXPECT_EQ(won(reds, blue, "four-alike"), 8);
  const LadderGame blacks = played(settings, "222222");
  EXPECT_EQ(blacks.referee().ending(), Ending::ending_roll);
  EXPECT_EQ(won(blacks, red, "one-red"), 0);
}

TEST(Referee, APrizeCanBeStolenFromItsLatestWinner) {
  const std::string steal = "prize = [{id = 'straight', when_gone = 'steal'}]";
  const auto straights = [&](const std::string& moves) {
    const LadderGame game = played(steal, "123456; 123456; " + moves);
    return std::vector{won(game, red, "straight"), won(game, blue, "straight"), won(game, green, "straight")};
  };
  EXPECT_EQ(straights("123456"), (std::vector{1, 0, 1}));
  EXPECT_EQ(straights("123456; 123456"), (std::vector{2, 0, 0}));
  EXPECT_EQ(straights("skip; skip; 123456"), (std::vector{1, 1, 0})) << "nobody steals from themselves";
  EXPECT_EQ(straights("Blue: leaves; 123456"), (std::vector{0, 1, 1}));
}

TEST(Referee, ADieOutOfTheBowlCanCostTheNextTurn) {
  const std::string miss = "play.die_out = 'miss-turn'";
  EXPECT_EQ(played("", "out; skip; skip").referee().turn(), red);
  EXPECT_EQ(played(miss, "out; skip; skip").referee().turn(), blue);
  EXPECT_EQ(played(miss, "out; skip; skip; Red: skip").referee().turn(), blue) << "it may be written down";
  EXPECT_EQ(played(miss, "out; skip; skip; skip; skip").referee().turn(), red);
  EXPECT_EQ(played(miss, "out; out; out").referee().round(), 3);
}

TEST(Referee, EndsAsTheRulesSay) {
  const auto left_after = [](const std::string& end, const std::string& moves) {
    return idle_throws_left(played(one_straight + end, moves));
  };
  EXPECT_EQ(left_after("", "123456"), 0);
  EXPECT_EQ(left_after("end.then = 'finish-round'", "123456"), 2);
  EXPECT_EQ(left_after("end.then = 'finish-round'", "skip; skip; 123456"), 0);
  EXPECT_EQ(left_after("end.then = 'one-more-lap'", "skip; 123456"), 3);
  EXPECT_EQ(left_after("end.rounds = 4", "123456"), 11);
  EXPECT_EQ(left_after("end.rounds = 4", ""), 12);
  EXPECT_EQ(left_after("end = {rounds = 4, then = 'one-more-lap'}", ""), 15);
}

TEST(Referee, ALastLapFollowsWhoIsAtTheTable) {
  const std::string lap = std::string(one_straight) + "play.die_out = 'miss-turn'\nend.then = 'one-more-lap'";
  EXPECT_EQ(idle_throws_left(played(lap, "123456; Green: leaves")), 2);
  EXPECT_EQ(idle_throws_left(played(lap, "123456; Gold: joins")), 4);
  EXPECT_EQ(idle_throws_left(played(lap, "out; 123456")), 2);
  EXPECT_EQ(idle_throws_left(played(lap, "123456; 123566; Blue: leaves; Blue: joins")), 2);
}

TEST(Referee, CanThrowOnForAChampion) {
  const std::string settings = std::string(one_straight) + "end.no_champion = 'keep-throwing'";
  EXPECT_EQ(played(settings, "123456; 123566; 123566; 123566").referee().phase(),
            LadderPhase::seeking_champion);
  EXPECT_EQ(played(settings, "123456; 444412").referee().ending(), Ending::champion_found);
  EXPECT_EQ(played(settings, "444412; 123456").referee().ending(), Ending::prizes_gone);
  EXPECT_EQ(played(settings, "123456; end").referee().ending(), Ending::time_called);
}

TEST(Referee, ALapCanWaitForBothTheStockAndAChampion) {
  const std::string settings =
      std::string(one_straight) + "end = {until = 'prizes-and-champion', then = 'one-more-lap'}";
  EXPECT_EQ(idle_throws_left(played(settings, "444412; 123566; 123566; 123566; 123456")), 3);
  EXPECT_EQ(played(settings, "123456; 123566; 123566; 123566; 123566").referee().phase(),
            LadderPhase::seeking_champion);
  EXPECT_EQ(idle_throws_left(played(settings, "123456; 123566; 123566; 123566; 444412")), 3);
  // The champion comes within three throws of the last prize, where a lap counted from that prize would end.
  const LadderGame game = played(settings, "123456; 123566; 444412; 123566; 444466; 123566");
  EXPECT_EQ(game.referee().ending(), Ending::champion_found);
  EXPECT_EQ(champion(game), blue);
}

TEST(Referee, ALapCanFollowTheFirstChampionRoll) {
  const std::string settings =
      std::string(one_straight) + "end = {until = 'champion', then = 'one-more-lap'}";
  EXPECT_EQ(idle_throws_left(played(settings, "444412")), 3) << "with the stock untouched";
  EXPECT_EQ(idle_throws_left(played(settings, "123456")), 100) << "the stock ends nothing";
  const LadderGame game = played(settings, "444412; 444466; 123456; 123566");
  EXPECT_TRUE(game.referee().is_over()) << "a better roll starts no second lap";
  EXPECT_EQ(champion(game), blue);
  EXPECT_EQ(won(game, green, "straight"), 1);
}

TEST(Referee, InTheFinalEveryOtherPlayerAnswersOnce) {
  const RuleSet rules = shipped_rules("bobing-final");
  EXPECT_EQ(idle_throws_left(table_after(rules, "123456; 444412")), 2);
  const LadderGame game = table_after(rules, "123456; 444412; 444466; 444413");
  EXPECT_TRUE(game.referee().is_over());
  EXPECT_EQ(champion(game), green);
}

TEST(Referee, DoesNotWaitForAPrizeThatNoRollWins) {
  EXPECT_TRUE(played(std::string(one_straight) + "remove = ['straight']", "").referee().is_over());
}

TEST(Referee, CountsWhatWouldBeatTheChampion) {
  const RuleSet rules = shipped_rules("bobing");
  const auto ways = [&](const char* dice) {
    return ways_of(threats_to(rules.ladder(), Claim{0, roll_of(rules, dice)}));
  };
  EXPECT_EQ(ways_of(threats_to(rules.ladder(), std::nullopt)), 561);
  EXPECT_EQ(ways("444466"), 15 + 1 + 1 + 4 + 30 + 150);
  EXPECT_EQ(ways("444463"), 201 + 15 + 30 + 15) << "55, 56 and 66";
  EXPECT_EQ(ways("444411"), 0);
}

}  // namespace
}  // namespace rollwise::impl
