// The rule keys beyond those of Yahtzee: what is refused, games that use them, and games too large to keep
// whole.
#include <gtest/gtest.h>

#include <map>

#include "analysis/card/review.hpp"
#include "analysis/card/simulate.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/records/card_record.hpp"
#include "formats/rules/rule_file.hpp"
#include "solve/solver.hpp"
#include "support/builds.hpp"
#include "support/expect_error.hpp"
#include "support/memory_store.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

RuleSet house(const std::string& toml) {
  return parse_rules(toml, {"house.toml", 1});
}

TEST(CardKeys, NonsenseIsRefusedWithItsLine) {
  const std::string box = "extends = 'generala'\n[[box]]\nid = 'generala'\n";
  for (const auto& [toml, expected] : std::map<std::string, std::string>{
           {box + "needs = 'generala'", "house.toml:4: 'needs' goes in a circle"},
           {box + "needs = 'double-generala'", "house.toml:4: 'needs' goes in a circle"},
           {box + "needs = 'straigth'", "did you mean 'straight'"},
           {box + "points = 'sum +'", "house.toml:4: 'sum +' is no way to score"},
           {box + "points = 'sum - 3'", "house.toml:4: 'sum - 3' is no way"},
           {box + "points = '0 * sum'", "house.toml:4: '0 * sum' is no way"},
           {box + "points = 'sum + 2 + 3'", "house.toml:4: 'sum + 2 + 3' is no way"},
           {box + "points = '40 * sum'", "could score 1200, and the limit is 1,000"},
           {box + "total = { min = 20, max = 10 }", "house.toml:4: 'min' is 20, which is above 'max', 10"},
           {box + "total = { min = 11, max = 14 }", "house.toml:4: it is impossible to match"},
           {box + "total = {}", "house.toml:4: 'total' needs 'min' or 'max'"},
           {box + "throw_bonus = [1, 1, 1, 1]", "house.toml:4: 'throw_bonus' reaches throw 4"},
           {"extends = 'generala'\n[[box]]\nid = 'ones'\nfirst_throw_wins = true",
            "house.toml:4: 'first_throw_wins' needs"},
           {"extends = 'generala'\nremove = ['generala']", "house.toml:2: "},
           {"extends = 'generala'\norder = 'up'", "house.toml:2: 'double-generala' could never score"},
           {"extends = 'generala'\nsaved_throws = true",
            "house.toml:2: 'throw_bonus' cannot be used with 'saved_throws'"},
           {"extends = 'maxi-yatzy'\nbonus_throws = 1", "house.toml:2: 'bonus_throws' cannot be used with"},
           {"extends = 'kismet'\nbonus.steps = [\n{ threshold = 78, points = 75 },\n{ threshold = 71, points "
            "= 55 }]",
            "house.toml:4: the steps are out of order"},
           {"extends = 'kismet'\nbonus.threshold = 72", "house.toml:2: the steps are out of order"}}) {
    EXPECT_TRUE(mentions(error_of([&, &text = toml] { house(text); }), expected));
  }
}

TEST(CardKeys, ForcedYatzyWithTheUsualBonusHasItsKnownValue) {
  Solver forced(house("extends = 'yatzy-forced'\nbonus.threshold = 63"), {});
  EXPECT_NEAR(forced.expected({forced.rules().empty_card()}), 122.5585273964, 1e-9);
}

TEST(CardKeys, ACardMustFollowTheOrderAndWhatItsBoxesNeed) {
  const auto error = [](const char* rules, const char* card) {
    return error_of([&] { parse_card(card, shipped_rules(rules).card()); });
  };
  EXPECT_EQ(error("yatzy-forced", "twos=4,ones=1"), "no error");
  EXPECT_TRUE(mentions(error("yatzy-forced", "ones=1,threes=3"), "twos is next"));
  EXPECT_EQ(error("generala", "double-generala=100,generala=50,straight=25"), "no error");
  EXPECT_TRUE(mentions(error("generala", "double-generala=100,generala=0"), "scores only once generala"));
}

TEST(CardKeys, AJokerMayHaveBeenStruckBeforeTheBoxThatItNeeds) {
  const RuleSet rules =
      house("extends = 'yahtzee'\njoker.rule = 'any'\nbox = [{id = 'large-straight', needs = 'sixes'}]");
  EXPECT_EQ(parse_card("yahtzee=50,large-straight=0,sixes=18,extra=100", rules.card()).total(), 168);
}

TEST(CardKeys, AServedGeneralaWinsOnlyAGameOfSeveralPlayers) {
  CardGame pair({.rules = shipped_rules("generala"), .players = {"Ana", "Bo"}});
  play_turn_text(pair, "12345 straight");
  EXPECT_EQ(pair.card(0).total(), 25);
  play_turn_text(pair, "12344 keep 44 > 44444 generala");
  play_turn_text(pair, "11111 generala");
  EXPECT_EQ(pair.phase(), CardGame::Phase::over);
  EXPECT_EQ(pair.leaders(), std::vector{0});
  EXPECT_TRUE(mentions(error_of([&] { play_turn_text(pair, "12345 ones"); }), "Ana won it with generala"));

  CardGame alone({.rules = shipped_rules("generala")});
  play_turn_text(alone, "11111 generala");
  play_turn_text(alone, "22222 double");
  EXPECT_EQ(alone.card(0).total(), 150);
}

TEST(CardKeys, ThrowsInHandAreCountedAndRunOut) {
  CardGame saving({.rules = house("extends = 'yatzy'\nsaved_throws = true")});
  play_turn_text(saving, "12345 small");
  EXPECT_EQ(saving.throws_in_hand(0), 2);
  play_turn_text(saving, "11234 keep 11 > 11234 keep 11 > 11234 keep 11 > 11123");
  EXPECT_EQ(saving.throws_in_hand(0), 1);
  play_turn_text(saving, "keep 111 > 11112");
  EXPECT_TRUE(mentions(error_of([&] { play_turn_text(saving, "keep 1111"); }), "no throws left"));

  CardGame bonus({.rules = house("extends = 'yatzy'\nrolls = 1\nbonus_throws = 2")});
  play_turn_text(bonus, "11234 keep 11 >+ 11134");
  EXPECT_TRUE(mentions(error_of([&] { play_turn_text(bonus, "keep 111 >+"); }), "no throws left"));
  play_turn_text(bonus, "ones");
  play_turn_text(bonus, "22345 twos");
  EXPECT_EQ(bonus.throws_in_hand(0), 1);
}

TEST(CardKeys, ACardOfTwentyFourBoxesIsPlayedAndSolvedNearItsEnd) {
  std::string toml = "dice = 1\nrolls = 1\n";
  for (int box = 0; box < 24; ++box) toml += "[[box]]\nid = 'b" + std::to_string(box) + "'\npoints = 'sum'\n";
  Solver solver(house(toml), {.max_memory = 1 << 20});
  Random random(1);
  const Position position = random_game({solver.rule_set()}, random, 20, false).card(0).position();
  EXPECT_NEAR(solver.expected(position), position.banked + 4 * 3.5, 1e-12);
}

TEST(LargeGames, AnOpeningGivesTheBitsOfTheWholeTable) {
  const RuleSet rules = house("extends = 'crag'\nsaved_throws = true");
  Solver roomy(rules, {});
  const std::uint64_t whole = roomy.means(rules.card().empty_card())->bytes();
  Solver cramped(rules, {.threads = 2, .max_memory = whole * 3 / 4});
  ASSERT_FALSE(cramped.means(rules.card().empty_card())->is_whole());

  Random random(3);
  const CardGame game = random_game({rules}, random, rules.card().box_count(), true);
  const GameReview expected = review_game(roomy, game);
  for (std::size_t index = 0; const ReviewStep& step : review_game(cramped, game).steps)
    EXPECT_EQ(step.expected, expected.steps[index++].expected);
  const Simulation simulation{.games = 20, .seed = 5};
  EXPECT_EQ(simulate(cramped, simulation).mean, simulate(roomy, simulation).mean);
}

TEST(LargeGames, YatzyWithSavedThrowsHasItsKnownValueAndIsSolvedOnce) {
  if (!is_optimized) GTEST_SKIP();
  const RuleSet rules = house("extends = 'yatzy'\nsaved_throws = true");
  const Job job{.threads = 2, .max_memory = 150 << 20, .store = std::make_shared<MemoryStore>()};
  const CardState empty = rules.card().empty_card();
  EXPECT_GT(Solver(rules, job).estimate(empty).cost.seconds, 0);
  const double value = Solver(rules, job).expected({empty});
  EXPECT_NEAR(value, 280.4109275551, 1e-9);
  Solver later(rules, job);
  later.job().progress = [](std::string_view, double) { return false; };
  EXPECT_EQ(later.estimate(empty).cost.seconds, 0);
  EXPECT_EQ(later.expected({empty}), value);
}

TEST(LargeGames, LongWorkIsAnnouncedBeforeItStarts) {
  std::string notice;
  Solver solver(shipped_rules("maxi-yatzy-fi"), {.progress = [](std::string_view, double) { return false; },
                                                 .notice = [&](const Message& text) { notice = text.code; }});
  solver.insist_on_exact(true);
  EXPECT_THROW(solver.expected({solver.rules().empty_card()}), Cancelled);
  EXPECT_EQ(notice, "cost.estimate");
}

}  // namespace
}  // namespace rollwise::impl::testing
