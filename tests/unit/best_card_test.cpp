#include "solve/best/best_card.hpp"

#include <gtest/gtest.h>

#include <tuple>

#include "analysis/card/check.hpp"
#include "analysis/card/generate.hpp"
#include "formats/dice/dice_line.hpp"
#include "formats/rules/rule_file.hpp"
#include "solve/best/by_cases.hpp"
#include "support/builds.hpp"
#include "support/plain_best.hpp"
#include "support/plain_game.hpp"

namespace rollwise::impl::testing {
namespace {

FilledCard best_of(const char* rules_name, const std::string& typed, const char* padding = "11224") {
  const RuleSet rules = shipped_rules(rules_name);
  std::vector<RollId> rolls = parse_rolls(typed, rules.hands());
  rolls.resize(rules.card().boxes().size(), parse_roll(padding, rules.hands()));
  std::vector<FilledCard> cards;
  BestCardSolver(rules.card()).solve(rolls, cards);
  return cards.at(0);
}

TEST(BestCard, LeavesABonusThatCostsMoreThanItPays) {
  const FilledCard card = best_of("uva10149", "44634 13331 64632 44656 66663 55652");
  EXPECT_EQ(card.total, 150);
  EXPECT_EQ(card.bonus, 0);
}

TEST(BestCard, SeesAStraightWithAPairInside) {
  EXPECT_EQ(best_of("uva10149", "45365").total, 45);
}
TEST(BestCard, CountsNoRollTwice) {
  EXPECT_EQ(best_of("uva10149", "22222").total, 70);
}
TEST(BestCard, PaysNoStraightOnJunk) {
  EXPECT_EQ(best_of("uva10149", "").total, 20);
}

TEST(BestCard, PaysNoBonusBelowTheThreshold) {
  const FilledCard card = best_of("uva10149", "11333 64646 64554 66666");
  EXPECT_EQ(card.total, 150);
  EXPECT_EQ(card.bonus, 0);
}

TEST(BestCard, FollowsEachGamesFullHouseAndJokers) {
  EXPECT_EQ(best_of("uva10149", "", "11111").total, 70);
  EXPECT_EQ(best_of("hspc2012", "", "11111").total, 110);
  const FilledCard sixes = best_of("yahtzee", "", "66666");
  EXPECT_EQ(sixes.total, 1465);
  EXPECT_EQ(sixes.bonus, 1200);
}

// Tries every assignment, and keeps the first by the documented tie rule.
class BruteForce {
 public:
  BruteForce(const PlainGame& game, std::vector<Faces> rolls)
      : game_(game), rolls_(std::move(rolls)), card_(game.boxes.size()) {
    play(0, 0);
  }

  FilledCard best;
  std::vector<FilledCard> all;

 private:
  void play(int round, int extras) {
    if (round == std::ssize(rolls_)) {
      finish(extras);
      return;
    }
    for (const Fill fill : game_.moves(card_, rolls_[round], game_.throws)) {
      card_[fill.box] = filled_.points[fill.box] = static_cast<std::uint16_t>(fill.points);
      filled_.round[fill.box] = static_cast<std::uint8_t>(round);
      play(round + 1, extras + fill.extra);
      card_[fill.box].reset();
    }
  }

  void finish(int extras) {
    filled_.bonus = filled_.total = game_.total(card_) + extras;
    std::vector<int> key{filled_.total, 0};
    for (std::size_t box = 0; box < card_.size(); ++box) {
      filled_.bonus -= filled_.points[box];
      key[1] -= game_.boxes[box].face > 0 ? 1 << filled_.round[box] : 0;
      key.insert(key.end(), {filled_.points[box], -filled_.round[box]});
    }
    all.push_back(filled_);
    if (key > best_key_) std::tie(best, best_key_) = std::pair(filled_, key);
  }

  const PlainGame& game_;
  std::vector<Faces> rolls_;
  PlainCard card_;
  FilledCard filled_;
  std::vector<int> best_key_;
};

std::vector<std::int64_t> as_answer(const FilledCard& card, int boxes) {
  std::vector<std::int64_t> numbers(card.points.begin(), card.points.begin() + boxes);
  numbers.insert(numbers.end(), {card.bonus, card.total});
  return numbers;
}

TEST(BestCard, ReachingTheBonusEarlyIsWorthNoMoreThanReachingItLate) {
  const PlainGame game{.dice = 2,
                       .sides = 6,
                       .throws = 1,
                       .boxes = {{.face = 6}, {.face = 5}, {.patterns = {"66"}, .points = "9"}},
                       .threshold = 12,
                       .bonus = 50};
  const RuleSet rules = game.compiled();
  const FilledCard card = solve_best_card(rules.card(), parse_rolls("66 16 55", rules.hands()));
  EXPECT_EQ(card.total, 9 + 6 + 10 + 50);
}

TEST(BestCard, AgreesWithBruteForceOnRandomRules) {
  for (int seed = 0; seed < (is_optimized ? 6000 : 120); ++seed) {
    Random random(seed);
    PlainGame game = PlainGame::random(random, 1 + seed % 6, 5, 6);
    if (random.below(2) == 0) game.enrich(random);
    SCOPED_TRACE(game.toml());
    const RuleSet rule_set = game.compiled();
    const CardRules& rules = rule_set.card();
    std::vector<Faces> rolls;
    std::vector<RollId> ids;
    for (int round = 0; round < rules.box_count(); ++round) {
      rolls.push_back(random.roll(rules.hands().kind()).faces());
      ids.push_back(rules.hands().id(dice_of(rolls.back())));
    }
    const BruteForce oracle(game, rolls);
    std::vector<FilledCard> cards;
    BestCardSolver(rules).solve(ids, cards);
    ASSERT_EQ(cards[0], oracle.best);
    ASSERT_EQ(solve_best_card(rules, ids), oracle.best);

    // The checker takes every real card as real, and a card with one box changed only if it is real too.
    const FilledCard& any = oracle.all[random.below(static_cast<int>(oracle.all.size()))];
    const auto faults = judge(rules, ids, as_answer(any, rules.box_count()), oracle.best);
    ASSERT_EQ(faults.size(), any.total == oracle.best.total ? 0 : 1);
    if (!faults.empty()) {
      ASSERT_EQ(faults[0].kind, Fault::Kind::not_optimal);
    }
    FilledCard changed = any;
    changed.points[0] = oracle.best.points[0];
    const bool is_real = std::any_of(oracle.all.begin(), oracle.all.end(),
                                     [&](const FilledCard& card) { return card.points == changed.points; });
    if (!is_real) {
      ASSERT_EQ(judge(rules, ids, as_answer(changed, rules.box_count()), oracle.best).at(0).kind,
                Fault::Kind::impossible);
    }
    // So too with one more extra.
    changed = any;
    changed.bonus += game.extra;
    changed.total += game.extra;
    const bool earns_it = std::any_of(oracle.all.begin(), oracle.all.end(), [&](const FilledCard& card) {
      return card.points == changed.points && card.bonus == changed.bonus;
    });
    const auto found = judge(rules, ids, as_answer(changed, rules.box_count()), oracle.best);
    ASSERT_EQ(!found.empty() && found[0].kind == Fault::Kind::impossible, !earns_it);
  }
}

std::vector<RollId> generated(const CardRules& rules, int games) {
  std::vector<RollId> rolls;
  const std::array generators{GameGenerator(rules, GameKind::uniform), GameGenerator(rules, GameKind::bonus),
                              GameGenerator(rules, GameKind::edge)};
  for (int game = 0; game < games; ++game) {
    for (const Dice roll : generators[game % 3].game(Random(game))) rolls.push_back(rules.hands().id(roll));
  }
  return rolls;
}

void expect_every_target_matches_scalar(const CardRules& rules, int games) {
  const std::vector<RollId> rolls = generated(rules, games);
  std::vector<FilledCard> expected;
  InOrderSolver scalar(rules);
  for (std::size_t first = 0; first < rolls.size(); first += rules.boxes().size()) {
    expected.push_back(scalar.solve(std::span(rolls).subspan(first, rules.boxes().size())));
  }
  on_every_vector_target([&] {
    std::vector<FilledCard> cards;
    BestCardSolver(rules).solve(rolls, cards);
    EXPECT_EQ(cards, expected);
  });
}

TEST(BestCard, EveryVectorTargetGivesTheScalarCards) {
  expect_every_target_matches_scalar(shipped_rules("uva10149").card(), is_optimized ? 300 : 70);
  for (const char* name : {"yahtzee", "yahtzee-free-joker", "generala", "kismet"})
    expect_every_target_matches_scalar(shipped_rules(name).card(), is_optimized ? 150 : 20);
  for (int boxes = 5; boxes <= (is_optimized ? 17 : 11); ++boxes) {
    Random random(boxes);
    PlainGame game = PlainGame::random(random, boxes, 5, 9);
    game.joker_rule = "none";
    game.extra = 0;
    SCOPED_TRACE(game.toml());
    expect_every_target_matches_scalar(game.compiled().card(), boxes < 12 ? 70 : 3);
  }
}

TEST(BestCard, ASectionThatHasEveryBoxGivesTheScalarCardsOnEveryVectorTarget) {
  for (const int boxes : {5, 6, 10}) {
    PlainGame upper{.dice = 5, .sides = 6, .throws = 1};
    PlainGame lower = upper;
    for (int box = 0; box < boxes; ++box) {
      upper.boxes.push_back({.face = 1 + box % 6});
      lower.boxes.push_back(
          {.patterns = {std::string(2, static_cast<char>('1' + box % 6))}, .points = "sum"});
    }
    for (const PlainGame& game : {upper, lower}) {
      SCOPED_TRACE(game.toml());
      expect_every_target_matches_scalar(game.compiled().card(), 70);
    }
  }
}

// Few dice of few sides make most rolls jokers.
TEST(BestCard, CasesGiveTheCardsOfPlayingInOrder) {
  int by_cases = 0;
  int games = 0;
  for (int seed = 0; seed < (is_optimized ? 250 : 12); ++seed) {
    Random random(seed);
    PlainGame game = PlainGame::random(random, 5 + seed % 5, 4, 4, 2);
    if (seed % 2 == 0) game.enrich(random);
    game.order = "free";
    SCOPED_TRACE(game.toml());
    const RuleSet rule_set = game.compiled();
    const CardRules& rules = rule_set.card();
    const auto lanes = make_lane_solver(rules);
    if (!lanes || !rules.any_depends_on_card()) continue;
    std::vector<FilledCard> cards(90);
    const std::vector<RollId> rolls = generated(rules, static_cast<int>(cards.size()));
    CaseSolver(rules, *lanes).solve(rolls, cards);
    InOrderSolver in_order(rules);
    for (std::size_t i = 0; i < cards.size(); ++i, ++games) {
      if (cards[i].bonus == LaneSolver::unsolved) continue;
      ++by_cases;
      const std::size_t rounds = rules.boxes().size();
      ASSERT_EQ(cards[i], in_order.solve(std::span(rolls).subspan(i * rounds, rounds))) << i;
    }
  }
  EXPECT_GE(by_cases, games * 3 / 4);
}

TEST(BestCard, SolvesAGameThatLosesMoreThanAByteHolds) {
  PlainGame game{.dice = 5, .sides = 6, .throws = 1};
  game.boxes.assign(6, {.face = 6});
  game.boxes.insert(game.boxes.end(), 6, {.patterns = {"AAAAA"}, .points = "40"});
  const RuleSet rules = game.compiled();
  std::vector<RollId> rolls(12, parse_roll("12345", rules.hands()));
  rolls[3] = parse_roll("66666", rules.hands());
  std::vector<FilledCard> cards;
  BestCardSolver(rules.card()).solve(rolls, cards);
  EXPECT_EQ(cards[0].total, 40);
  EXPECT_EQ(cards[0].round[6], 3);
}

TEST(BestCard, AgreesWithTheTextbookSolution) {
  const RuleSet rules = shipped_rules("uva10149");
  const std::vector<RollId> rolls = generated(rules.card(), is_optimized ? 150 : 9);
  std::vector<FilledCard> cards;
  BestCardSolver(rules.card()).solve(rolls, cards, Detail::total_only);
  for (std::size_t game = 0; game < cards.size(); ++game) {
    std::vector<Faces> faces;
    for (const RollId roll : std::span(rolls).subspan(game * 13, 13))
      faces.push_back(rules.hands().dice(roll).faces());
    EXPECT_EQ(cards[game].total, plain_best_total(plain_uva10149(), faces)) << game;
  }
}

}  // namespace
}  // namespace rollwise::impl::testing
