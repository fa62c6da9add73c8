// Cards of several columns, with spreads and announcements.
#include <gtest/gtest.h>

#include <map>

#include "analysis/card/review.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/records/card_record.hpp"
#include "formats/rules/rule_file.hpp"
#include "solve/advice.hpp"
#include "solve/best/best_card.hpp"
#include "solve/solver.hpp"
#include "support/builds.hpp"
#include "support/expect_error.hpp"
#include "support/plain_columns.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

class RandomColumns : public ::testing::TestWithParam<int> {
 protected:
  Faces roll() { return random.roll({game.rows.dice, game.rows.sides}).faces(); }

  std::pair<PlainColumns::State, Position> play_until(int turns_left) {
    PlainColumns::State state = game.start();
    Card card(rules);
    while (state.turns_left() > turns_left) {
      const std::vector<Fill> fills = game.fills(state, {roll()});
      const Fill fill = fills[random.below(static_cast<int>(fills.size()))];
      state = state.after(fill);
      card.fill(fill);
      EXPECT_EQ(card.total(), game.total(state));
    }
    return {state, card.position()};
  }

  // Follows one turn by random moves, and compares the worth of every move on the way.
  void expect_same_turn(PlainColumnSolver& plain, const Goal& goal, const PlainColumns::State& state,
                        const Position& position) {
    PlainColumns::Turn turn{roll()};
    InHand in_hand = rules.first_throw(position.state, rules.hands().id(dice_of(turn.roll)));
    for (bool goes_on = true; goes_on;) {
      const auto choices = plain.choices(state, turn);
      const std::vector<Option> options = advise(solver, {position, in_hand, goal});
      for (const auto& [move, value] : choices) {
        const auto option =
            std::find_if(options.begin(), options.end(),
                         [&, &sought = move](const Option& o) { return o.move.decides_as(sought); });
        ASSERT_NE(option, options.end());
        const double worth = option->chance.value_or(option->expected);
        EXPECT_TRUE(option->move == move ? std::abs(worth - value) < 1e-8 : worth > value - 1e-8)
            << worth << ' ' << value;
      }
      for (const Option& option : options)
        EXPECT_TRUE(
            std::any_of(choices.begin(), choices.end(), [&](auto& one) { return one.first == option.move; }));
      const Move move = choices[random.below(static_cast<int>(choices.size()))].first;
      const Dice kept = move.keep.value_or(Dice());
      const Dice thrown = random.roll(rules.hands().kind(), kept);
      goes_on = move.keep.has_value();
      turn = {thrown.faces(), turn.made + 1, move.announce.value_or(turn.announced), kept.size() == 0};
      in_hand = {rules.hands().id(thrown), in_hand.rolls_left - 1,
                 rules.after_throw(move.call_from(in_hand.call), kept)};
    }
  }

  [[nodiscard]] int best_total(const PlainColumns::State& state, std::span<const Faces> rolls) const {
    if (rolls.empty()) return game.total(state);
    int best = 0;
    for (int box = 0; box < rules.box_count(); ++box) {
      for (const Fill fill : game.fills(state, {rolls[0], game.column_game(state, 0).throws, box}))
        best = std::max(best, best_total(state.after(fill), rolls.subspan(1)));
    }
    return best;
  }

  Random random{static_cast<std::uint64_t>(GetParam())};
  PlainColumns game = PlainColumns::random(random);
  Solver solver{parse_rules(game.toml(), {"random.toml", 1}), {.threads = 1 + GetParam() % 3}};
  const CardRules& rules = solver.rules();
};

TEST_P(RandomColumns, AgreeWithThePlainSolver) {
  SCOPED_TRACE(game.toml());
  PlainColumnSolver for_mean(game, [](int score) { return score; });
  // Every tenth game is solved from its start, which takes the plain solver longest.
  for (const int turns_left : {1, 2, 3, GetParam() % 10 == 9 ? 6 : 4}) {
    const auto [state, position] = play_until(turns_left);
    EXPECT_NEAR(solver.expected(position), for_mean.value(state), 1e-8);
    EXPECT_NEAR(solver.outlook({position}).scores.mean(), for_mean.value(state), 1e-8);
    for (int trial = 0; trial < 5; ++trial) expect_same_turn(for_mean, {}, state, position);
  }

  const auto [state, position] = play_until(3);
  const int target = solver.outlook({position}).scores.percentile(0.7);
  PlainColumnSolver for_target(game, [&](int score) { return score >= target ? 1 : 0; });
  EXPECT_NEAR(solver.chances(position, {.target = target})->value(position), for_target.value(state), 1e-9);
  expect_same_turn(for_target, {.target = target}, state, position);
}

TEST_P(RandomColumns, TheBestCardIsTheBestOfAll) {
  SCOPED_TRACE(game.toml());
  std::vector<Faces> rolls(rules.box_count());
  std::vector<RollId> ids;
  ids.reserve(rolls.size());
  for (Faces& faces : rolls) ids.push_back(rules.hands().id(dice_of(faces = roll())));
  EXPECT_EQ(solve_best_card(rules, ids).total, best_total(game.start(), rolls));
}

TEST_P(RandomColumns, ARecordReadsBackAndItsReviewAddsUp) {
  SCOPED_TRACE(game.toml());
  const CardGame played = random_game({solver.rule_set()}, random, rules.box_count(), GetParam() % 2 == 0);
  const std::string record = write_record(played);
  EXPECT_EQ(read_card_game(read_record_text(TextInput::from_text("record", record))).turns(), played.turns())
      << record;
  const PlayerReview review = review_game(solver, played).players[0];
  EXPECT_NEAR(review.par + review.luck.value_or(0) - review.errors.value_or(0) + review.other,
              played.card(0).total(), 1e-7);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomColumns, ::testing::Range(0, is_optimized ? 60 : 6));

TEST(Columns, ATinyGameHasItsKnownValue) {
  Solver solver(parse_rules(R"(dice = 3
                               sides = 3
                               rolls = 2
                               spread = { high = "max", low = "min", times = "ones" }
                               box = [{ id = "ones", face = 1 }, { id = "max", points = "sum" }, { id = "min", points = "sum" }]
                               column = [{ id = "down", order = "down" }, { id = "announced", announce = true, times = 2 }])",
                            {"tiny.toml", 1}),
                {});
  EXPECT_TRUE(solver.is_exact(solver.rules().empty_card()));
  EXPECT_NEAR(solver.expected({solver.rules().empty_card()}), 24.0498135112, 1e-9);
}

TEST(Columns, MixesThatCannotBePlayedAreRefusedByName) {
  std::string nine = "extends = 'yatzy'\n";
  for (int column = 1; column <= 9; ++column) nine += "[[column]]\nid = 'c" + std::to_string(column) + "'\n";
  for (const auto& [toml, expected] : std::map<std::string, std::string>{
           {nine, "8"},
           {"extends = 'yahtzee'\ncolumn = [{id = 'a'}, {id = 'b'}]", "joker"},
           {"extends = 'yamb'\ncolumn = [{id = 'free', announce = true}]", "announce"},
           {"extends = 'yamb'\ncolumn = [{id = 'free', by_hand = true}]", "by_hand"},
           {"extends = 'yamb'\nsaved_throws = true", "saved_throws"},
           {"extends = 'yamb'\nspread.low = 'max'", "different boxes"},
           {"extends = 'yamb'\nspread.times = 'onse'", "did you mean 'ones'"},
           {"extends = 'yamb'\ncolumn = [{id = 'free', times = 0}]", "times"}}) {
    const std::string error = error_of([&, &text = toml] { parse_rules(text, {"house.toml", 1}); });
    EXPECT_TRUE(mentions(error, "house.toml:"));
    EXPECT_TRUE(mentions(error, expected));
  }
}

TEST(Columns, JambScoresTheBestFiveOfSixDice) {
  const RuleSet jamb = shipped_rules("jamb");
  const auto points = [&](const char* roll, const char* box) {
    return jamb.card().points(parse_roll(roll, jamb.hands()), jamb.card().find_box(box));
  };
  EXPECT_EQ(points("666666", "free.sixes"), 30);
  EXPECT_EQ(points("123456", "free.max"), 20);
  EXPECT_EQ(points("123456", "free.min"), 15);
  EXPECT_EQ(points("123456", "free.straight"), 50);
  EXPECT_EQ(points("222555", "free.full-house"), 59);
  EXPECT_EQ(parse_card("free.ones=3,free.max=27,free.min=8", jamb.card()).total(), 3 + 19 * 3);
  EXPECT_EQ(parse_card("free.ones=3,free.max=8,free.min=27", jamb.card()).total(), 3);
}

TEST(Columns, AMoveAgainstTheOrderOrAnAnnouncementIsRefused) {
  const auto error = [](const char* rules, const char* turn) {
    CardGame game({.rules = shipped_rules(rules)});
    return error_of([&] { play_turn_text(game, turn); });
  };
  EXPECT_TRUE(mentions(error("yamb", "22345 down.twos"), "down.ones"));
  EXPECT_TRUE(mentions(error("yamb", "22345 keep 22 > 22236 announced.twos"), "announced"));
  EXPECT_TRUE(mentions(error("yamb", "22345 announce twos keep 22 > 22236 free.twos"), "announced.twos"));
  EXPECT_TRUE(mentions(error("yamb", "22345 keep 22 > 22236 announce twos"), "first throw"));
  EXPECT_EQ(error("yamb", "22345 announce twos keep 22 > 22236 announced.twos"), "no error");
  EXPECT_EQ(error("yamb", "22345 announced.twos"), "no error");
  EXPECT_NE(error("yamb", "22345 keep none > 22236 announced.twos"), "no error");
  EXPECT_EQ(error("jamb", "223456 keep none > 222361 announced.twos"), "no error");
}

}  // namespace
}  // namespace rollwise::impl::testing
