#include "formats/records/card_record.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "analysis/card/review.hpp"
#include "analysis/card/simulate.hpp"
#include "formats/rules/rule_file.hpp"
#include "solve/solver.hpp"
#include "support/builds.hpp"
#include "support/expect_error.hpp"
#include "support/plain_game.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

CardGame read_game(const std::string& text) {
  return read_card_game(read_record_text(TextInput::from_text("game.txt", text)));
}

CardGame some_game(int seed) {
  const std::vector<std::string> names{"Red", "rules", "a: b, \"c\" #d", "小蓝", "=1+1", "Зелёный",
                                       "7",   "“q”",   " padded",        "x",    "y",    "z"};
  Random random(seed);
  const RuleSet rules = PlainGame::random(random, 1 + seed % 7, 5, 6).compiled();
  const GameHeader header{
      .rules = rules, .players = {names.begin(), names.begin() + seed % 13}, .table = "No. #1"};
  const int turns = rules.card().box_count() * std::max(1, seed % 13);
  std::vector<CardMove> moves = random_game(header, random, turns, true).moves();
  for (int steps = seed % 2 * random.below(9); steps > 0 && !moves.empty(); --steps) moves.pop_back();
  CardGame game(header);
  for (const CardMove& move : moves) game.play(move);
  return game;
}

TEST(CardRecord, AnyGameReadsBackAsWritten) {
  for (int seed = 0; seed < 200; ++seed) {
    const CardGame game = some_game(seed);
    const std::string text = write_record(game);
    const CardGame again = read_game(text);
    ASSERT_EQ(again.turns(), game.turns()) << text;
    ASSERT_EQ(again.header().players, game.header().players);
    ASSERT_EQ(again.rules().fingerprint(), game.rules().fingerprint());
    ASSERT_EQ(write_record(again), text);
  }
}

TEST(CardRecord, ForgivesTypingAndKeepsComments) {
  const CardGame game = read_game(
      "# Friday\r\nRULES ：Yahtzee\r\nPlayers:Émile，小蓝\r\n\r\n"
      "émile : 1 3 3 4 6 KEEP 3,3>⚂⚂⚂⚄⚅ keep333＞33336 Threes 12 # nice\r\n小蓝：[1,2,2,4,6] keep none > "
      "23456 large\r\nÉMILE: Full House 25");
  EXPECT_EQ(write_record(game),
            "# Friday\nrules: yahtzee\nplayers: Émile, 小蓝\n\n"
            "Émile: 13346 keep 33 > 33356 keep 333 > 33336 threes # nice\n小蓝: 12246 keep - > 23456 "
            "large-straight\nÉmile: full-house 25\n");
}

TEST(CardRecord, NamesTheLineAndCauseOfEachBrokenRule) {
  const std::string start = "rules: yahtzee\nplayers: Red, Blue\nRed: 66666 yahtzee\nBlue: ones 3\n";
  for (const auto& [line, error] : std::vector<std::pair<std::string, std::string>>{
           {"Red: 13346 keep 35", "cannot keep 35"},
           {"Red: 13346 keep 33 > 13456 twos", "13456 lacks the kept dice 33"},
           {"Red: 12346 keep - > 12346 keep - > 12346 keep - > 12346 twos",
            "the rules allow 3 throws a turn"},
           {"Red: 12346 keep - >+ 12346 twos", "'>+' marks a throw beyond"},
           {"Red: 12346 keep - > 12346 keep - > 12346 keep 1", "there are no rerolls left"},
           {"Red: 12346 yahtzee", "yahtzee is already filled"},
           {"Red: 44444 chance", "the forced joker rule forbids chance: 44444 must go in fours"},
           {"Blue: twos 4", "'Blue' is out of turn"},
           {"Red: threes 7", "threes cannot hold 7 points"},
           {"Red: 13346 threes 9", "13346 scores 6 in threes, not 9"},
           {"Red: threes 9 extra 100", "no roll scores 9 in threes with 100 extra"},
           {"Rde: twos 4", "'Rde' is not one of the players; did you mean 'Red'?"},
           {"twos 4", "the turn must start with its player"},
           {"Red: 13346\nBlue: twos 4", "the turn names no box"},
           {"Red: 13346 > 33356", "'>' must follow a keep"},
           {"Red: 13346 keep 13346", "to keep every die, name a box"}}) {
    EXPECT_TRUE(mentions(error_of([&] { read_game(start + line); }), "game.txt:5: " + error));
  }
  EXPECT_EQ(read_game(start + "Red: fours 20").card(0).total(), 70);
  EXPECT_EQ(read_game(start + "Red: fours 20 extra 100").card(0).total(), 170);
}

TEST(CardRecord, APlayerOfFormatOneMayBeCalledId) {
  EXPECT_EQ(read_game("rules: yahtzee\nplayers: id, Red\nid: 12345 chance\n").card(0).total(), 15);
  EXPECT_EQ(read_game("rules: yahtzee\nID: chance 22\n").name(0), "ID");
  const CardGame unfinished = read_game("rules: yahtzee\nid: 12345\n");
  EXPECT_EQ(unfinished.throws_made(), 1);
  EXPECT_EQ(read_game(write_record(unfinished)).turns(), unfinished.turns());
  for (const char* record : {"id: game-7\nrules: yahtzee\n", "rules: yahtzee\nid: game-7\nplayers: id\n",
                             "rules: yahtzee\nplayers: Red\nid: game-7\n"})
    EXPECT_EQ(read_game(record).header().id, "game-7");
}

TEST(CardRecord, AnAccentIsTheSameHoweverItIsEncoded) {
  const CardGame game = read_game("rules: yahtzee\nplayers: Jos\u00e9, Red\nJOSE\u0301: chance 22\n");
  EXPECT_EQ(game.card(0).total(), 22);
  // Format 1 let both sit at one table.
  const CardGame both =
      read_game("rules: yahtzee\nplayers: Jos\u00e9, Jose\u0301\nJos\u00e9: chance 22\nJose\u0301: ones 3\n");
  EXPECT_EQ(both.card(1).total(), 3);
}

TEST(Review, LuckErrorsAndOtherAccountForTheWholeScore) {
  for (int seed = 0; seed < (is_optimized ? 200 : 50); ++seed) {
    const CardGame game = some_game(seed);
    Solver solver(game.header().rules, {});
    const GameReview review = review_game(solver, game);
    for (int index = 0; const PlayerReview& player : review.players) {
      ASSERT_NEAR(player.expected,
                  player.par + player.luck.value_or(0) - player.errors.value_or(0) + player.other, 1e-7)
          << write_record(game);
      if (game.card(index++).is_full()) {
        ASSERT_EQ(player.expected, player.total);
      }
    }
  }
}

TEST(Review, GivingUpPointsToWinIsNoMistake) {
  const std::string rules =
      "rules: begin\ndice = 1\nrolls = 2\n[[box]]\nid = 'any'\npoints = 'sum'\nrules: end\nplayers: Red, "
      "Blue\n";
  const auto last_decision = [&](const char* first_turn) {
    const CardGame game = read_game(rules + first_turn + "\nBlue: 5 keep -");
    Solver solver(game.header().rules, {});
    return review_game(solver, game, {Budget::of_people()}).steps.back().decision.value_or(Decision());
  };
  // Against a 6, a 5 always loses, and a reroll ties one time in six.
  const Decision behind = last_decision("Red: 6 any");
  EXPECT_EQ(behind.verdict, Verdict::for_the_win);
  EXPECT_NEAR(behind.loss, 1.5, 1e-12);
  EXPECT_NEAR(behind.stakes.value_or(Stakes()).chances[0], 1.0 / 12, 1e-12);
  EXPECT_TRUE(behind.stakes.value_or(Stakes()).is_behind);
  EXPECT_EQ(last_decision("Red: 4 any").verdict, Verdict::inaccuracy);
}

TEST(Simulation, AgreesWithTheSolverOnAnyThreadCount) {
  const RuleSet rules = parse_rules(
      "extends = 'crag'\nremove = ['ones', 'twos', 'threes', 'crag', 'low-straight']", {"short", 1});
  Solver solver(rules, {.threads = 3});
  const Position start{solver.rules().empty_card()};
  Simulation simulation{.games = is_optimized ? 40'000 : 2'000, .seed = 5};
  const SimulationResult optimal = simulate(solver, simulation);
  EXPECT_NEAR(optimal.mean, solver.expected(start), 2 * optimal.margin);
  Solver serial(rules, {});
  EXPECT_EQ(simulate(serial, simulation).mean, optimal.mean);

  simulation.strategy = Strategy::greedy;
  const double greedy = simulate(solver, simulation).mean;
  simulation.strategy = Strategy::random;
  EXPECT_LT(simulate(solver, simulation).mean, greedy);
  EXPECT_LT(greedy, optimal.mean);

  simulation.strategy = Strategy::target;
  simulation.target = 110;
  const double chance = solver.chances(start, {.target = 110})->value(start);
  EXPECT_NEAR(simulate(solver, simulation).scores.chance_of_at_least(110), chance,
              2 / std::sqrt(static_cast<double>(simulation.games)));
}

// Recorded games are played one by one under the referee, and the others in batches.
TEST(Simulation, GivesTheSameGamesWhetherOrNotTheyAreRecorded) {
  for (const char* text :
       {"extends = 'yahtzee'\nremove = ['ones', 'twos', 'threes', 'chance', 'full-house', 'small-straight']\n"
        "bonus.threshold = 40",
        "extends = 'generala'\nremove = ['ones', 'twos', 'threes', 'fours']",
        "extends = 'yacht'\nremove = ['ones', 'twos', 'threes', 'fours', 'fives']\nsaved_throws = true",
        "extends = 'crag'\nremove = ['ones', 'twos', 'threes', 'fours']\nbonus_throws = 2\norder = 'up'"}) {
    Solver solver(parse_rules(text, {"short", 1}), {});
    for (const Strategy strategy : {Strategy::optimal, Strategy::target, Strategy::greedy}) {
      Simulation simulation{strategy, 90, is_optimized ? 1500 : 100, 11};
      const Distribution together = simulate(solver, simulation).scores;
      simulation.record = [](std::int64_t, const CardGame&) {};
      const Distribution alone = simulate(solver, simulation).scores;
      EXPECT_EQ(together.first(), alone.first()) << text;
      EXPECT_TRUE(std::ranges::equal(together.chances(), alone.chances())) << text;
    }
  }
}

}  // namespace
}  // namespace rollwise::impl::testing
