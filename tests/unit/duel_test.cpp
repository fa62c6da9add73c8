#include <gtest/gtest.h>

#include <complex>
#include <numbers>

#include <filesystem>

#include "formats/dice/dice_line.hpp"
#include "formats/dice/question_text.hpp"
#include "platform/table_cache.hpp"
#include "solve/advice.hpp"
#include "solve/duel/ply_files.hpp"
#include "solve/solver.hpp"
#include "support/builds.hpp"
#include "support/expect_error.hpp"
#include "support/plain_duel.hpp"
#include "support/random_play.hpp"
#include "support/scratch_folder.hpp"

namespace rollwise::impl::testing {
namespace {

double duel_chance(Solver& solver, const Duel& duel) {
  return solver.winning().duel(duel)->chance(duel.cards[0], duel.cards[1]);
}

class RandomDuel : public ::testing::TestWithParam<int> {
 protected:
  struct Side {
    PlainSolver::State plain;
    Position position;
  };

  static PlainGame rules(Random& random) {
    PlainGame game = PlainGame::random(random, 3, 2, 3);
    if (random.below(4) > 0) game.enrich(random);
    game.throws = std::min(game.throws, 2);
    for (PlainGame::Box& box : game.boxes) {
      box.throw_bonus.resize(std::min<std::size_t>(box.throw_bonus.size(), game.throws));
      box.first_throw_wins = !box.patterns.empty() && random.below(3) == 0;
    }
    return game;
  }

  Faces roll() { return random.roll({game.dice, game.sides}).faces(); }

  Side with_open(int open) {
    const auto [state, position] =
        played_at_random(game, solver.rules(), solver.rules().box_count() - open, random);
    return {state, position};
  }

  void expect_same_options(PlainDuel& plain, const Side& mover, const Side& waiting) {
    const Faces faces = roll();
    const int made = 1 + random.below(game.most_throws(mover.plain.saved));
    const InHand in_hand{solver.rules().hands().id(dice_of(faces)), game.throws - made};
    const auto options =
        advise(solver, {mover.position, in_hand, {.opponents = {waiting.position}, .basis = Basis::exact}});
    const auto choices = plain.choices(mover.plain, faces, made);
    ASSERT_EQ(options.size(), choices.size());
    for (const auto& choice : choices) {
      const Move move{choice.keep ? std::optional(dice_of(*choice.keep)) : std::nullopt,
                      choice.fill.value_or(Fill())};
      const auto option =
          std::find_if(options.begin(), options.end(), [&](const Option& o) { return o.move == move; });
      ASSERT_NE(option, options.end());
      const bool has_won = made == 1 && game.wins_at_once(faces);
      EXPECT_NEAR(option->chance.value_or(-1),
                  has_won ? 1 : plain.after(mover.plain, waiting.plain, 0, choice, made), 1e-12);
    }
  }

  Random random{static_cast<std::uint64_t>(GetParam())};
  PlainGame game = rules(random);
  Solver solver{game.compiled(), {.threads = 1 + GetParam() % 3}};
};

TEST_P(RandomDuel, AgreesWithPlainRecursion) {
  SCOPED_TRACE(game.toml());
  PlainDuel plain(game);
  // Those after the longest are answered from its table, where it covers them.
  for (const int turns : {1, 3, 4, 4, 3, 2}) {
    const Side mover = with_open((turns + 1) / 2);
    const Side waiting = with_open(turns / 2);
    EXPECT_NEAR(duel_chance(solver, {{mover.position, waiting.position}}),
                plain.chance(mover.plain, waiting.plain), 1e-12);
    expect_same_options(plain, mover, waiting);
  }
  const int for_mean = GetParam() % 2;
  const Side mover = with_open(2);
  const Side waiting = with_open(2);
  EXPECT_NEAR(duel_chance(solver, {{mover.position, waiting.position}, for_mean}),
              PlainDuel(game, for_mean).chance(mover.plain, waiting.plain), 1e-12);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomDuel, ::testing::Range(0, is_optimized ? 48 : 6));

class YahtzeeDuel : public ::testing::Test {
 protected:
  [[nodiscard]] Position card(const std::string& more) const {
    return parse_card(
               "ones=3,twos=6,threes=9,fives=15,sixes=18,full-house=25,small-straight=30,four-of-a-kind=0," +
                   more,
               rules.card())
        .position();
  }

  const RuleSet rules = shipped_rules("yahtzee");
  const Duel four_each{{card("three-of-a-kind=22"), card("chance=19")}};
  const Duel later{{card("three-of-a-kind=22,fours=16"), card("chance=19,yahtzee=50")}};
};

TEST_F(YahtzeeDuel, HasTheKnownChanceOfALateMove) {
  const std::string both = "fours=12,large-straight=40,yahtzee=0,";
  Solver solver(rules, {});
  Question question{card(both + "three-of-a-kind=22"),
                    {parse_roll("44556", rules.hands()), 0},
                    {.opponents = {card(both + "chance=22")}, .basis = Basis::exact}};
  EXPECT_NEAR(advise(solver, question)[0].chance.value_or(0), 0.662413705671, 1e-11);
  question.goal.basis = Basis::against_mean;
  EXPECT_NEAR(advise(solver, question)[0].chance.value_or(0), 0.7716, 1e-4);
}

TEST_F(YahtzeeDuel, ALastTurnIsATarget) {
  Solver solver(rules, {});
  const Position last = card("fours=12,large-straight=40,yahtzee=50,three-of-a-kind=22");
  // Chance is the open box, and gives from 6 to 29, or with five alike their sum and 100.
  for (const int behind : {-1, 4, 21, 29, 30, 31, 104, 110, 112, 131}) {
    const int total = last.banked + behind;
    const auto reaches = [&](int target) { return solver.chances(last, {.target = target})->value(last); };
    const Position finished = finished_position(rules.card(), total);
    const double chance = duel_chance(solver, {{last, finished}});
    EXPECT_NEAR(chance, solver.chances(last, {.opponents = {finished}})->value(last), 1e-12);
    // Half for a tie lies between the two targets, and they are one where no tie can be.
    EXPECT_GE(chance + 1e-12, reaches(total + 1));
    EXPECT_LE(chance - 1e-12, reaches(total));
    const bool may_tie = (behind >= 6 && behind <= 29) || behind == 110;
    EXPECT_EQ(reaches(total) > reaches(total + 1) + 1e-12, may_tie) << behind;
  }
}

TEST_F(YahtzeeDuel, TheSeatsChancesSumToOne) {
  Solver mover(rules, {});
  const Question question{later.cards[0],
                          {parse_roll("23456", rules.hands()), 0},
                          {.opponents = {later.cards[1]}, .basis = Basis::exact}};
  for (const Option& option : advise(mover, question)) {
    const CardState state = question.position.state;
    const Position after{rules.card().after(state, option.move.fill),
                         question.position.banked + rules.card().gain(state, option.move.fill)};
    Solver other(rules, {});
    EXPECT_NEAR(option.chance.value_or(0) + duel_chance(other, {{later.cards[1], after}}), 1, 1e-12);
  }
}

TEST_F(YahtzeeDuel, HasTheSameBitsOnAnyThreadsAndVectorsAndInLittleMemory) {
  Solver alone(rules, {});
  const Duel duel = is_optimized ? four_each : later;
  const double chance = duel_chance(alone, duel);
  const std::uint64_t whole = alone.winning().duel(duel)->bytes();
  on_every_vector_target([&] {
    Solver solver(rules, {.threads = 3, .max_memory = whole});
    EXPECT_EQ(duel_chance(solver, duel), chance);
    EXPECT_LT(solver.winning().duel(duel)->bytes(), whole / 2);
  });
}

TEST_F(YahtzeeDuel, LaterMovesReuseTheTable) {
  int reports = 0;
  Solver solver(rules, {.progress = [&](std::string_view, double) { return ++reports > 0; }});
  const auto table = solver.winning().duel(four_each);
  reports = 0;
  EXPECT_EQ(solver.winning().duel(later), table);
  EXPECT_EQ(reports, 0);
  Solver fresh(rules, {});
  EXPECT_NEAR(duel_chance(solver, later), duel_chance(fresh, later), 1e-14);
}

TEST_F(YahtzeeDuel, ACheckpointListsItsFolderOnceAndIsSavedOnlyIfAllOfItFits) {
  struct CountingCache : TableCache {
    using TableCache::TableCache;
    bool make_room(std::uint64_t bytes) override {
      ++listings;
      return TableCache::make_room(bytes);
    }
    int listings = 0;
  };
  Solver solver(rules, {});
  const Position start = parse_card("ones=3,twos=6,threes=9,fours=12,fives=15", rules.card()).position();
  const DuelSpace space(solver.model(), {{start, start}}, {});
  int number = 0;
  while (number < space.first_ply() && space.cost(number).bytes < std::uint64_t{20} << 20) ++number;
  Team alone;
  Ply ply(space, number, alone);
  ply.lay_out();
  for (const Tile& tile : ply.tiles()) std::fill(tile.values().begin(), tile.values().end(), 0.25);

  const ScratchFolder folder;
  CountingCache cache(folder.path());
  const PlyFiles files(space, cache, alone);
  ASSERT_TRUE(files.save(ply));
  ASSERT_GT(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  TableCache small(folder.path(), ply.bytes() - 1);
  EXPECT_FALSE(PlyFiles(space, small, alone).save(ply));
  const std::optional<Ply> resumed = files.load_furthest(space.first_ply());
  EXPECT_EQ(resumed ? resumed->number() : -1, number);
  EXPECT_EQ(cache.listings, 1);
}

TEST_F(YahtzeeDuel, RefusesCardsOfTwoGamesAndWhatCannotFit) {
  Solver solver(rules, {});
  EXPECT_THROW(solver.winning().duel({{later.cards[0], four_each.cards[1]}}), Failure);
  const Position empty{rules.card().empty_card()};
  EXPECT_THROW(solver.winning().duel({{empty, empty}}), TooLarge);
}

// The outline must stand in for the distributions: both players' are compared with the exact ones.
TEST(Spectrum, GivesNearlyTheChanceOfTheExactDistributions) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(shipped_rules("yacht"), {});
  const Position own = parse_card("ones=2,yacht=0", solver.rules()).position();
  for (const char* theirs : {"ones=1,twos=4", "sixes=24,yacht=50", "choice=9,big-straight=0"}) {
    Goal goal{.opponents = {parse_card(theirs, solver.rules()).position()}};
    const double exact = solver.chance_playing_for_mean(own, std::nullopt, goal);
    goal.basis = Basis::estimate;
    EXPECT_NEAR(solver.chances(own, goal)->value(own), exact, 1e-3) << theirs;
  }
}

// In a game of this size only a few states of each row are followed.
TEST(Spectrum, IsStillNearWhereMostStatesAreMixtures) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(shipped_rules("yahtzee"), {});
  const Position own = parse_card("ones=2,fours=12,yahtzee=0,chance=22", solver.rules()).position();
  for (const char* theirs : {"sixes=24,twos=4,full-house=25,chance=9", "ones=1,fives=10,yahtzee=0,chance=20",
                             "threes=9,sixes=18,large-straight=0,small-straight=30"}) {
    Goal goal{.opponents = {parse_card(theirs, solver.rules()).position()}};
    const double exact = solver.chance_playing_for_mean(own, std::nullopt, goal);
    goal.basis = Basis::estimate;
    EXPECT_NEAR(solver.chances(own, goal)->value(own), exact, 0.01) << theirs;
  }
}

// An outline is the exact distribution less its higher frequencies, so each of the lowest must agree by
// itself.
TEST(Spectrum, HasTheLowestFrequenciesOfTheExactDistribution) {
  Solver solver(
      parse_rules("extends = 'yahtzee'\nremove = ['ones', 'twos', 'threes', 'chance', 'small-straight']\n"
                  "bonus.threshold = 45",
                  {"short", 1}),
      {});
  for (const char* card : {"fours=12,fives=15", "yahtzee=50,sixes=6,full-house=0"}) {
    const Position position = parse_card(card, solver.rules()).position();
    const Distribution exact = solver.winning().final_scores(position, {.basis = Basis::against_mean});
    const Distribution outline = solver.winning().final_scores(position, {.basis = Basis::estimate});
    const auto wave = [&](const Distribution& scores, int frequency) {
      std::complex<double> sum;
      for (int score = scores.first(); score <= scores.last(); ++score) {
        const double turns = 1.0 * frequency * score / static_cast<double>(outline.chances().size());
        sum += scores.chance(score) * std::polar(1.0, 2 * std::numbers::pi * turns);
      }
      return sum;
    };
    for (int frequency = 0; frequency <= SpectrumTable::frequencies; ++frequency)
      EXPECT_LT(std::abs(wave(outline, frequency) - wave(exact, frequency)), 1e-5)
          << card << ' ' << frequency;
  }
}

}  // namespace
}  // namespace rollwise::impl::testing
