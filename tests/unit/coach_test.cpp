#include <gtest/gtest.h>

#include <map>

#include "analysis/card/levels.hpp"
#include "analysis/card/trend.hpp"
#include "analysis/coach/prospects.hpp"
#include "analysis/coach/puzzles.hpp"
#include "formats/dice/dice_line.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/words/coach_words.hpp"
#include "solve/advice.hpp"
#include "support/builds.hpp"

namespace rollwise::impl::testing {
namespace {

RuleSet short_game(const char* extends = "yahtzee", const char* removed = "['ones', 'twos']") {
  return parse_rules(
      std::string("extends = '") + extends + "'\nremove = " + removed + "\nbonus.threshold = 54",
      {"short", 1});
}

TEST(Prospect, MatchesGamesThatArePlayedOnFromTheMove) {
  Solver solver(short_game("yahtzee", "['ones', 'twos', 'small-straight', 'four-of-a-kind', 'full-house']"),
                {});
  const CardRules& rules = solver.rules();
  const Position start{rules.empty_card()};
  const Move keep{.keep = Dice().with(6, 2)};
  const Prospect prospect = Prospects(solver, start, {parse_roll("12466", rules.hands()), 2}).of(keep);
  Bot bot(solver.model(), solver.means(start.state));
  const int games = is_optimized ? 20'000 : 300;
  std::map<int, double> ends;
  double bonuses = 0;
  for (int seed = 0; seed < games; ++seed) {
    CardGame game({.rules = solver.rule_set(), .seed = seed});
    game.throw_dice(parse_roll("12466", rules.hands()));
    game.make(keep);
    play_out(game, [&](const CardGame& now) {
      return bot.choose(now.card(0).position(), {now.roll(), now.rolls_left()});
    });
    ends[game.turns()[0].fill.value().box] += 1.0 / games;
    bonuses += game.card(0).bonus() > 0 ? 1.0 / games : 0;
  }
  const double four_errors = 2 / std::sqrt(games);
  EXPECT_NEAR(prospect.bonus_chance.value(), bonuses, four_errors);
  for (int box = 0; box < rules.box_count(); ++box)
    EXPECT_NEAR(prospect.aim_at(box).chance, ends[box], four_errors);
}

TEST(Prospect, HasTheBonusOfTheForwardPass) {
  if (!is_optimized) GTEST_SKIP();
  for (const char* name : {"yahtzee", "kismet", "maxi-yatzy"}) {
    Solver solver(load_rules(name), {});
    solver.insist_on_exact(true);
    const CardRules& rules = solver.rules();
    // Three upper boxes and the last three are open, with the bonus in the balance.
    const BoxSet open = 0b111000U | 0b111U << (rules.box_count() - 3);
    const Position position{{{ColumnState{.open = open, .upper = 20}}}};
    const Move move{.fill = {.box = 3, .points = 12}};
    const Prospect prospect = Prospects(solver, position, {}, true).of(move);
    const CardOutlook outlook = solver.outlook({solver.model().after(position, move.fill), Scores::skip});
    EXPECT_NEAR(prospect.bonus_chance.value(), outlook.bonus_chance(), 1e-12) << name;
    EXPECT_NEAR(prospect.bonus, outlook.mean_bonus(rules), 1e-10) << name;
    EXPECT_GT(prospect.bonus, 1) << name;
  }
}

// Plays by the true values but for one wrong belief, which adds `bias` to the worth of a turn's end.
class Biased final : public Valuation {
 public:
  using Bias = std::function<double(const Position& before, const Position& after)>;

  Biased(std::shared_ptr<const Valuation> means, Position before, Bias bias)
      : means_(std::move(means)), before_(before), bias_(std::move(bias)) {}

  [[nodiscard]] double value(const Position& after) const override {
    return means_->value(after) + bias_(before_, after);
  }

 private:
  std::shared_ptr<const Valuation> means_;
  Position before_;
  Bias bias_;
};

class Pupil : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!is_optimized) GTEST_SKIP();
  }

  // `bot_for(game)` gives the player of each turn.
  Trend trend_of(int games, const auto& bot_for, int first_seed = 0) {
    Trends trends;
    for (int seed = first_seed; seed < first_seed + games; ++seed) {
      CardGame played({.rules = solver.rule_set(), .seed = seed});
      std::optional<Bot> bot;
      play_out(played, [&](const CardGame& game) {
        if (game.throws_made() == 1) bot = bot_for(game);
        return bot->choose(game.card(0).position(), {game.roll(), game.rolls_left()});
      });
      trends.add("", played, review_game(solver, played));
    }
    return trends.players().at(0);
  }

  // Gives what the coach says after each of several runs of ten games.
  std::vector<std::string> habits_named(const Biased::Bias& bias, double haste = 0) {
    const auto bot_for = [&](const CardGame& game) {
      return Bot(solver.model(), std::make_shared<Biased>(means(), game.card(0).position(), bias), haste);
    };
    std::vector<std::string> runs;
    for (int run = 0; run < 5; ++run) {
      std::string& named = runs.emplace_back();
      for (const Habit& habit : trend_of(10, bot_for, 10 * run).habits) {
        named += std::string(named.empty() ? "" : ", ") + std::string(habit_id(habit));
        named += habit.box < 0 ? "" : ' ' + solver.rules().boxes()[habit.box].id;
      }
    }
    return runs;
  }

  // The player believes that the box, while it is open, is worth so much more than it is.
  Biased::Bias values_open(const char* id, double more) const {
    return [box = solver.rules().find_box(id), more](const Position&, const Position& after) {
      return has_box(after.state.columns[0].open, box) ? more : 0;
    };
  }
  // The player believes that the bonus pays so many times more than it does.
  Biased::Bias values_bonus(double more) {
    return [more, table = solver.bonuses(solver.model().start(), BonusTally::points),
            &rules = solver.rules()](const Position&, const Position& after) {
      return more * (rules.bonus_for(after.state.columns[0].upper) + table->to_come(after.state));
    };
  }
  Biased::Bias values_points_in(const char* id, double more) const {
    return [box = solver.rules().find_box(id), more](const Position& before, const Position& after) {
      return has_box(before.state.columns[0].open ^ after.state.columns[0].open, box)
                 ? more * (after.banked - before.banked)
                 : 0;
    };
  }

  std::shared_ptr<const Valuation> means() { return solver.means(solver.model().start()); }
  static std::vector<std::string> always(const std::string& named) { return {5, named}; }

  Solver solver{load_rules("yahtzee"), {}};
};

TEST_F(Pupil, WithOnePlantedHabitIsToldOfThatAndNoOther) {
  const Biased::Bias none = [](const Position&, const Position&) { return 0.0; };
  EXPECT_EQ(habits_named(none), always(""));
  EXPECT_EQ(habits_named(values_open("chance", -15)), always("spends-box chance"));
  EXPECT_EQ(habits_named(values_open("ones", 15)), always("hoards-box ones"));
  EXPECT_EQ(habits_named(values_bonus(-1.5)), always("neglects-bonus"));
  EXPECT_EQ(habits_named(values_bonus(5)), always("chases-bonus"));
  EXPECT_EQ(habits_named(values_points_in("yahtzee", 8)), always("chases-box yahtzee"));
  EXPECT_EQ(habits_named(values_points_in("large-straight", 2)), always("chases-box large-straight"));
  EXPECT_EQ(habits_named(none, 0.6), always("stops-early"));
  const auto both = [first = values_open("chance", -15), second = values_points_in("large-straight", 1)](
                        const Position& before, const Position& after) {
    return first(before, after) + second(before, after);
  };
  // Two habits blur each other, so ten games tell both apart only more often than not.
  const std::vector<std::string> runs = habits_named(both);
  const auto has_both = [](const std::string& named) {
    return named == "spends-box chance, chases-box large-straight" ||
           named == "chases-box large-straight, spends-box chance";
  };
  EXPECT_GE(std::count_if(runs.begin(), runs.end(), has_both), 3);
}

TEST_F(Pupil, WhoIsABotIsGradedAsThatBot) {
  for (const Level level : {Level::beginner, Level::casual, Level::strong, Level::perfect}) {
    const auto bot_for = [&](const CardGame& game) {
      return bot_at(level, solver, means(), game.card(0).state(), whims_in(game));
    };
    const Trend trend = trend_of(100, bot_for);
    EXPECT_EQ(trend.grade.level(), level);
    const auto is_right = [&](const Trend::Game& game) { return game.grade.level() == level; };
    const auto right = std::count_if(trend.games.begin(), trend.games.end(), is_right);
    RecordProperty(std::string(name_of(level)), static_cast<int>(right));
    EXPECT_GE(right, 60) << name_of(level);
  }
}

TEST(Puzzles, HaveOneClearlyBestMoveAndATemptingOneThatLoses) {
  for (const char* name : {"crag", "yatzy-forced", "generala", "maxi-yatzy"}) {
    if (!is_optimized && name != std::string("yatzy-forced")) continue;
    Solver solver(load_rules(name), {});
    const std::vector<Level> levels(weak_levels.begin(), weak_levels.end());
    const std::vector<Puzzle> puzzles = make_puzzles(solver, 7, levels);
    ASSERT_EQ(puzzles.size(), levels.size()) << name;
    for (const auto& [game, level, tempting] : puzzles) {
      const auto options = advise(solver, {game.card(0).position(), {game.roll(), game.rolls_left()}});
      EXPECT_GE(options.at(1).loss, 1) << name;
      EXPECT_NE(options[0].move, tempting) << name;
    }
  }
}

TEST(Puzzles, AreNoneWhereNoChoiceMatters) {
  Solver solver(parse_rules("dice = 1\nrolls = 1\n[[box]]\nid = 'any'\npoints = 'sum'", {"plain", 1}), {});
  EXPECT_TRUE(make_puzzles(solver, 1, {Level::strong}).empty());
}

}  // namespace
}  // namespace rollwise::impl::testing
