#include <gtest/gtest.h>

#include <bit>
#include <numeric>

#include "analysis/card/review.hpp"
#include "analysis/coach/prospects.hpp"
#include "formats/dice/dice_line.hpp"
#include "formats/dice/question_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/words/card_words.hpp"
#include "solve/advice.hpp"
#include "solve/odds.hpp"
#include "solve/solver.hpp"
#include "solve/turn/turn_block.hpp"
#include "support/builds.hpp"
#include "support/expect_error.hpp"
#include "support/plain_solver.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

// Every fifth has five dice, and two in three have the keys beyond those of Yahtzee.
PlainGame random_rules(int seed, Random& random) {
  PlainGame game = seed % 5 == 4 ? PlainGame::random(random, 2 + seed % 2, 5, seed % 2 == 0 ? 6 : 3, 5)
                                 : PlainGame::random(random, 2 + seed % 3, 3, seed % 3 == 2 ? 3 : 4);
  if (random.below(3) > 0) game.enrich(random);
  return game;
}

Move as_move(const PlainSolver::Choice& choice) {
  return {choice.keep ? std::optional(dice_of(*choice.keep)) : std::nullopt, choice.fill.value_or(Fill())};
}

// A small random game, played some way at random, as both the engine and the plain solver see it.
class RandomGame : public ::testing::TestWithParam<int> {
 protected:
  std::pair<PlainSolver::State, Position> play(int turns) {
    return played_at_random(game, solver.rules(), turns, random);
  }

  [[nodiscard]] PlainSolver::State start() const {
    return {PlainCard(game.boxes.size()), 0, game.bonus_throws};
  }
  Faces roll() { return random.roll({game.dice, game.sides}).faces(); }
  int some_turns() { return random.below(static_cast<int>(game.boxes.size())); }

  void expect_same_advice(PlainSolver& plain, const Goal& goal, const PlainSolver::State& state,
                          const Position& position) {
    const Faces faces = roll();
    // None made stands for a throw that is granted beyond the rules.
    const int made = game.most_throws(state.saved) -
                     random.below(game.most_throws(state.saved) + (solver.rules().counts_throws() ? 0 : 1));
    const int left = game.throws - made;
    const auto options = advise(solver, {position, {solver.rules().hands().id(dice_of(faces)), left}, goal});
    const auto choices = plain.choices(state, faces, made);
    ASSERT_EQ(options.size(), choices.size());
    for (const auto& choice : choices) {
      const auto option = std::find_if(options.begin(), options.end(),
                                       [&](const Option& o) { return o.move == as_move(choice); });
      ASSERT_NE(option, options.end());
      EXPECT_NEAR(option->chance.value_or(option->expected), choice.value, 1e-9);
    }
    const auto best = plain.best_choice(state, faces, made);
    EXPECT_NEAR(options[0].chance.value_or(options[0].expected), best.value, 1e-9);
    EXPECT_TRUE(goal.is_set() || options[0].move == as_move(best));
  }

  Random random{static_cast<std::uint64_t>(GetParam())};
  PlainGame game = random_rules(GetParam(), random);
  Solver solver{game.compiled(), {.threads = 1 + GetParam() % 4}};
  PlainSolver for_mean{game, [](int score) { return score; }};
};

TEST_P(RandomGame, AgreesWithThePlainSolver) {
  SCOPED_TRACE(game.toml());
  // Late positions come first, so that tables for parts of the game are tested too.
  for (const int turns : {static_cast<int>(game.boxes.size()) - 1, some_turns(), 0, some_turns()}) {
    const auto [state, position] = play(turns);
    EXPECT_NEAR(solver.expected(position), for_mean.value(state), 1e-9);
    expect_same_advice(for_mean, {}, state, position);

    const Distribution scores = solver.outlook({position}).scores;
    const PlainSolver::Scores& expected = for_mean.scores(state);
    EXPECT_EQ(scores.first(), expected.begin()->first);
    EXPECT_EQ(scores.last(), expected.rbegin()->first);
    for (const auto& [score, chance] : expected) EXPECT_NEAR(scores.chance(score), chance, 1e-12) << score;
  }

  const auto [state, position] = play(some_turns());
  const Distribution scores = solver.outlook({position}).scores;
  for (const int target : {scores.percentile(0.8), scores.percentile(0.3), scores.last() + 1}) {
    PlainSolver for_target(game, [&](int score) { return score >= target ? 1 : 0; });
    EXPECT_NEAR(solver.chances(position, {.target = target})->value(position), for_target.value(state), 1e-9);
    expect_same_advice(for_target, {.target = target}, state, position);
    for (int question = 0; question < 4; ++question) {
      const auto [other_state, other_position] = play(some_turns());
      expect_same_advice(for_target, {.target = target}, other_state, other_position);
    }
  }

  const auto [their_state, their_position] = play(some_turns() + 1);
  const PlainSolver::Scores theirs = for_mean.scores(their_state);
  PlainSolver for_win(game, [&](int score) {
    double chance = 0;
    for (const auto& [other, share] : theirs)
      chance += share * ((other < score ? 0.5 : 0) + (other <= score ? 0.5 : 0));
    return chance;
  });
  expect_same_advice(for_win, {.opponents = {their_position}}, state, position);
}

// Every position is worth so much less than its mean that all values are negative.
class InDebt final : public Valuation {
 public:
  static constexpr int debt = 10'000;

  explicit InDebt(std::shared_ptr<const Valuation> means) : means_(std::move(means)) {}
  [[nodiscard]] double value(const Position& position) const override {
    return means_->value(position) - debt;
  }

 private:
  std::shared_ptr<const Valuation> means_;
};

TEST_P(RandomGame, TheTurnSolversAgreeWhereValuesAreNegative) {
  SCOPED_TRACE(game.toml());
  const auto [plain_state, position] = play(some_turns());
  const TurnModel& model = solver.model();
  const Hands& hands = model.hands();
  const InDebt valuation(solver.whole_means(position.state));
  const double expected = for_mean.value(plain_state) - InDebt::debt;

  TurnValues one(model);
  TurnBlock block(model);
  one.compute(valuation, position, model.rerolls(position.state));
  block.compute(valuation, {&position, 1}, model.rerolls(position.state));
  double mean = 0;
  for (int roll = 0; roll < hands.roll_count(); ++roll) {
    mean += hands.chance(roll) * one.best_value(model.first_throw(position.state, static_cast<RollId>(roll)));
    for (int left = 0; left <= block.rerolls(); ++left) {
      const int move = block.best_move(0, roll, left);
      ASSERT_EQ(move < hands.count() ? Move{hands.dice(move)} : Move{.fill = block.fill(move)},
                one.best_move({static_cast<RollId>(roll), left - model.spare_throws(position.state)}));
    }
  }
  EXPECT_NEAR(mean, expected, 1e-8);

  if (solver.rules().has_throws_in_hand()) return;  // Those would need a row of lanes for each count.
  const LaneBlock zeros{};
  LaneBlock result{};
  TurnLanes(model).solve(position.state, 1, {result.lanes.data(), block_lanes}, [&](const TurnEnd& end) {
    return TurnLanes::Outcome{
        {zeros.lanes.data(), 0}, valuation.value(model.after(position, end.fill)), end.rolls};
  });
  EXPECT_NEAR(result.lanes[0], expected, 1e-8);
}

TEST_P(RandomGame, TheBoundsOnGainsHoldEveryCard) {
  const StateSpace space(solver.whole_game());
  for (int trial = 0; trial < 20; ++trial) {
    const auto [state, banked] = play(some_turns()).second;
    EXPECT_TRUE(space.can_gain(state, banked));
    EXPECT_TRUE(space.gained(state).contains(banked));
    EXPECT_FALSE(space.can_gain(state, space.gained(state).last + 1));
    EXPECT_FALSE(space.can_gain(state, space.gained(state).first - 1));
  }
}

// The mean gain of the turn, by the plain solver, and the chance that each box scores in it.
std::pair<double, std::vector<double>> plain_turn(const PlainGame& game, PlainSolver& plain,
                                                  const PlainSolver::State& state,
                                                  const PlainSolver::Choice& choice, int made) {
  using Endings = std::vector<std::pair<Fill, double>>;
  double gain = 0;
  std::vector<double> scores(game.boxes.size());
  for (const auto& [fill, chance] :
       choice.fill ? Endings{{*choice.fill, 1}} : plain.endings(state, choice.keep.value_or(Faces()), made)) {
    gain += chance * (game.total(state.after(fill).card) - game.total(state.card) + fill.extra);
    scores[fill.box] += fill.points > 0 ? chance : 0;
  }
  return {gain, scores};
}

void expect_same_turn(const Prospect& prospect, const auto& plain) {
  const auto& [gain, scores] = plain;
  EXPECT_NEAR(prospect.gain, gain, 1e-8);
  for (int box = 0; const double scored : scores) EXPECT_NEAR(prospect.aim_at(box++).scored, scored, 1e-9);
}

// Raising every step of the bonus by a little raises the best mean by that times the chance of the bonus.
// Where moves tie, a bonus that is a little higher and one a little lower give the bounds.
TEST_P(RandomGame, TheChanceOfTheBonusIsTheSlopeOfThePlainSolversValue) {
  SCOPED_TRACE(game.toml());
  const CardRules& rules = solver.rules();
  const auto played = play(some_turns());
  const PlainSolver::State& state = played.first;
  const Faces faces = roll();
  const auto choices = for_mean.choices(state, faces, 1);
  constexpr double nudge = 1e-5;
  const auto nudged = [&](double by) {
    PlainSolver plain(game, [](int score) { return score; });
    plain.pay_for_bonus(by);
    return plain.choices(state, faces, 1);
  };
  const auto higher = nudged(nudge);
  const auto lower = nudged(-nudge);
  on_every_vector_target([&] {
    Solver fresh(game.compiled(), {.threads = 1 + GetParam() % 2});
    Prospects prospects(fresh, played.second,
                        rules.first_throw(played.second.state, rules.hands().id(dice_of(faces))), true);
    for (std::size_t index = 0; index < choices.size(); ++index) {
      const Prospect prospect = prospects.of(as_move(choices[index]));
      const double chance = prospect.bonus_chance.value();
      EXPECT_LE(chance, (higher[index].value - choices[index].value) / nudge + 1e-3);
      EXPECT_GE(chance, (choices[index].value - lower[index].value) / nudge - 1e-3);
      EXPECT_NEAR(prospect.expected, choices[index].value, 1e-9);
    }
  });
}

TEST_P(RandomGame, AReviewHasThePlainSolversLuckLossesAndReasons) {
  SCOPED_TRACE(game.toml());
  CardGame played = random_game({solver.rule_set()}, random, solver.rules().box_count(), false);
  // A record with no reroll at all is taken for one of final dice.
  const auto rerolls = [](const Turn& turn) { return !turn.keeps.empty(); };
  while (solver.rules().throws() > 1 && std::none_of(played.turns().begin(), played.turns().end(), rerolls))
    played = random_game({solver.rule_set()}, random, solver.rules().box_count(), false);
  const GameReview review = review_game(solver, played);
  PlainSolver::State state = start();
  double expected = for_mean.value(state);
  for (std::size_t index = 0; index < review.steps.size(); ++index) {
    const ReviewStep& step = review.steps[index];
    const Decision decision = step.decision.value_or(Decision());
    const Faces faces = solver.rules().hands().dice(decision.in_hand.roll).faces();
    const auto choices = for_mean.choices(state, faces, step.throw_number);
    const auto made = std::find_if(choices.begin(), choices.end(),
                                   [&](const auto& choice) { return as_move(choice) == decision.made; });
    ASSERT_NE(made, choices.end());
    const auto best = for_mean.best_choice(state, faces, step.throw_number);
    EXPECT_EQ(decision.best, as_move(best));
    EXPECT_NEAR(step.luck.value(), best.value - expected, 1e-8);
    EXPECT_NEAR(decision.loss, best.value - made->value, 1e-8);
    EXPECT_EQ(decision.reason.has_value(), decision.loss >= 0.5);
    if (const auto& reason = decision.reason) {
      expect_same_turn(reason->better, plain_turn(game, for_mean, state, best, step.throw_number));
      expect_same_turn(reason->worse, plain_turn(game, for_mean, state, *made, step.throw_number));
      EXPECT_NEAR(reason->gap(), decision.loss, 1e-8);
    }
    expected = made->value;
    if (made->fill) state = state.after(*made->fill);
  }
  EXPECT_EQ(played.card(0).total(), game.total(state.card) + state.extras);
}

TEST_P(RandomGame, EveryCardThatPlayReachesIsAcceptedAsText) {
  SCOPED_TRACE(game.toml());
  const CardRules& rules = solver.rules();
  for (int trial = 0; trial < 200; ++trial) {
    const CardGame played =
        random_game({solver.rule_set()}, random, 1 + random.below(rules.box_count()), true);
    const Card& card = played.card(0);
    std::string text = "extra=" + std::to_string(card.extras());
    for (int box = 0; box < rules.box_count(); ++box) {
      if (const auto points = card.points(box))
        text += ',' + rules.boxes()[box].id + '=' + std::to_string(*points);
    }
    ASSERT_EQ(error_of([&] { EXPECT_EQ(parse_card(text, rules).total(), card.total()); }), "no error")
        << text;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomGame, ::testing::Range(0, is_optimized ? 150 : 18));

Position position_of(const Solver& solver, const char* card) {
  return parse_card(card, solver.rules()).position();
}

constexpr const char* late_card =
    "ones=2,twos=6,threes=9,three-of-a-kind=20,small-straight=30,chance=22,four-of-a-kind=0";

TEST(Solver, TargetChancesFallAndBeatPlayingForTheMean) {
  Solver solver(shipped_rules("yahtzee"), {});
  const Position position = position_of(solver, late_card);
  double previous = 1;
  for (int target = 80; target <= 420; target += is_optimized ? 10 : 85) {
    const double chance = solver.chances(position, {.target = target})->value(position);
    EXPECT_LE(chance, previous + 1e-12);
    EXPECT_GE(chance, solver.chance_playing_for_mean(position, std::nullopt, {.target = target}) - 1e-12);
    previous = chance;
  }
  EXPECT_GT(previous, 0);
}

TEST(Solver, GivesTheSameBitsOnAnyThreadCountAndVectorTarget) {
  const auto signature = [](int threads) {
    Solver solver(shipped_rules("yahtzee"), {.threads = threads});
    const Position position = position_of(solver, late_card);
    const std::array values{solver.expected(position),
                            solver.chances(position, {.target = 230})->value(position),
                            solver.outlook({position}).scores.standard_deviation()};
    return std::bit_cast<std::array<std::uint64_t, 3>>(values);
  };
  const auto expected = signature(1);
  on_every_vector_target([&] { EXPECT_EQ(signature(3), expected); });
}

TEST(Solver, AJokerNeedsNoScoreInItsBoxButAnExtraDoes) {
  Solver solver(shipped_rules("yahtzee"), {});
  const CardRules& rules = solver.rules();
  const int straight = rules.find_box("large-straight");
  const auto fills = [&](const char* card) {
    return rules.legal_fills(position_of(solver, card).state.columns[0], parse_roll("44444", rules.hands()));
  };
  EXPECT_EQ(*fills("yahtzee=0,fours=8").find(straight), (Fill{straight, 40, 0}));
  EXPECT_EQ(*fills("yahtzee=50,fours=8").find(straight), (Fill{straight, 40, 100}));
  EXPECT_EQ(fills("yahtzee=50").find(straight), nullptr);
  EXPECT_EQ(*fills("fours=8").find(straight), (Fill{straight, 0, 0}));
}

TEST(Solver, ValuesTheFirstThrowOfYahtzee) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(shipped_rules("yahtzee"), {});
  const auto options =
      advise(solver, {{solver.rules().empty_card()}, {parse_roll("11666", solver.rules().hands()), 2}});
  EXPECT_EQ(Language::english()(describe(solver.rules(), options[0].move)), "keep 6 6 6");
  EXPECT_NEAR(options[0].expected, 265.113361, 1e-6);
  EXPECT_EQ(Language::english()(describe(solver.rules(), options[3].move)), "full-house 25");
  EXPECT_NEAR(options[3].expected, 253.909195, 1e-6);
}

// Published by Tom Verhoeff. The deviation moves in its fourth decimal with the way that ties are broken.
TEST(Solver, MatchesThePublishedFiguresForTheFreeJoker) {
  if (!is_optimized) GTEST_SKIP();
  Solver solver(shipped_rules("yahtzee-free-joker"), {.threads = 2});
  const Position start{solver.rules().empty_card()};
  const CardOutlook outlook = solver.outlook({start});
  EXPECT_NEAR(outlook.scores.standard_deviation(), 59.6117, 5e-4);
  EXPECT_EQ(outlook.scores.percentile(0.5), 248);
  EXPECT_EQ(outlook.scores.first(), 12);
  EXPECT_NEAR(outlook.bonus_chance(), 0.6812, 5e-5);
  EXPECT_NEAR(outlook.boxes[solver.rules().find_box("yahtzee")].zeroed, 1 - 0.3374, 5e-5);
  for (const auto& [target, for_it, for_mean] :
       {std::tuple{200, 0.9108, 0.8636}, {250, 0.5419, 0.4837}, {300, 0.1760, 0.1433}}) {
    EXPECT_NEAR(outlook.scores.chance_of_at_least(target), for_mean, 5e-5);
    EXPECT_NEAR(solver.chances(start, {.target = target})->value(start), for_it, 5e-5);
  }
}

TEST(Solver, RefusesWhatCannotFitAndStopsWhenCancelled) {
  Solver cramped(shipped_rules("yatzy"),
                 {.max_memory = 1 << 20, .progress = [](std::string_view, double) { return false; }});
  EXPECT_TRUE(mentions(error_of([&] { cramped.expected({cramped.rules().empty_card()}); }),
                       "of memory, and the limit is 1 MB"));
  EXPECT_THROW(cramped.expected(position_of(cramped, "ones=1,twos=2,threes=3,fours=4,fives=5,pair=8")),
               Cancelled);
}

TEST(Odds, MatchCountingAndPublishedValues) {
  const RuleSet rules = shipped_rules("yahtzee");
  const auto odds = compute_odds(rules, {});
  const auto count_of = [&](const char* box) { return odds[rules.card().find_box(box)].count; };
  EXPECT_EQ(count_of("ones"), 7776 - 3125);
  EXPECT_EQ(count_of("full-house"), 6 * 5 * 10);
  EXPECT_EQ(count_of("small-straight"), 1200);
  EXPECT_EQ(count_of("large-straight"), 2 * 120);
  const int yahtzee = rules.card().find_box("yahtzee");
  EXPECT_NEAR(compute_odds(rules, {.throws = 3})[yahtzee].chance, 0.046029, 5e-7);
  const Odds from_four = compute_odds(rules, {2, parse_roll("25555", rules.hands())})[yahtzee];
  EXPECT_NEAR(from_four.chance, 11.0 / 36, 1e-15);
  EXPECT_EQ(from_four.keep, dice_of({5, 5, 5, 5}));
}

}  // namespace
}  // namespace rollwise::impl::testing
