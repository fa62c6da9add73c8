// Random settings and random moves, against what must hold whatever they are.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "engine/table.hpp"
#include "formats/json/party_json.hpp"
#include "formats/rules/rule_file.hpp"
#include "support/ladder_house.hpp"

namespace rollwise::impl {
namespace {

using namespace testing;

std::string state_of(const LadderGame& game) {
  return json_object([&](JsonWriter& json) {
    write_table(json, game);
    write_moves(json, game);
  });
}

// Some of these are illegal, and must then change nothing.
void play_at_random(LadderGame& game, Random& random) {
  const std::string anyone = fmt::format("P{}", random.below(5));
  const int choice = random.below(20);
  const std::string before = write_record(game);
  try {
    if (choice < 2) {
      play(game, anyone, choice == 0 ? "joins" : "leaves");
    } else if (choice < 5) {
      play(game, choice == 2 ? anyone : "", choice == 3 ? "out" : "skip");
    } else {
      game.play({.faces = random.roll(game.rules().hands().kind()).faces()});
    }
  } catch (const Error&) {
    EXPECT_EQ(write_record(game), before);
  }
}

// Keeps its own books from the rulings alone.
void expect_books_balance(const LadderGame& game) {
  const Referee& referee = game.referee();
  std::map<std::pair<int, int>, int> books;
  for (const Ruling& ruling : game.rulings()) {
    for (const Award& award : ruling.awards) {
      books[{ruling.move.seat, award.take.prize}] += award.count;
      books[{award.from, award.take.prize}] -= award.count;
    }
  }
  for (int prize = 0; prize < game.rules().prize_count(); ++prize) {
    int total = referee.left(prize);
    EXPECT_GE(total, 0);
    for (int seat = 0; seat < referee.seats(); ++seat) {
      total += referee.won(seat, prize);
      if (prize == game.rules().champion_prize()) continue;
      EXPECT_EQ(referee.won(seat, prize), (books[{seat, prize}]));
    }
    EXPECT_EQ(total, game.rules().prizes()[prize].count);
  }
}

void expect_no_standing_roll_beats_the_champion(const LadderGame& game) {
  const LadderRules& rules = game.rules();
  std::map<int, RollId> standing;
  for (const Ruling& ruling : game.rulings()) {
    if (ruling.move.kind != LadderMove::Kind::roll || !rules.contends(ruling.move.roll)) continue;
    RollId& own = standing.try_emplace(ruling.move.seat, ruling.move.roll).first->second;
    if (rules.customs().latest_stands || rules.compare(ruling.move.roll, own).order > 0)
      own = ruling.move.roll;
  }
  const std::optional<Claim>& champion = game.referee().champion();
  EXPECT_EQ(champion.has_value(), !standing.empty());
  if (!champion) return;
  EXPECT_EQ(champion->roll, standing.at(champion->seat));
  for (const auto& [seat, roll] : standing) EXPECT_LE(rules.compare(roll, champion->roll).order, 0);
}

void check_game(const RuleSet& rules, Random& random) {
  LadderGame game = ladder_record("players: P0, P1, P2", rules);
  for (int move = 0; !game.referee().is_over(); ++move) {
    ASSERT_LT(move, 5000) << "the game does not end";
    ASSERT_TRUE(game.referee().is_present(game.referee().turn()));
    play_at_random(game, random);
    if (move > 30 && !game.referee().is_over()) continue;
    expect_books_balance(game);
    expect_no_standing_roll_beats_the_champion(game);
  }
  EXPECT_EQ(state_of(ladder_record(write_record(game))), state_of(game));
  if (game.rulings().empty()) return;
  const std::string text = write_record(game);
  Table table(game, "");
  table.undo();
  const std::string without_last_line = text.substr(0, text.rfind('\n', text.size() - 2) + 1);
  EXPECT_EQ(state_of(table.game()), state_of(ladder_record(without_last_line)));
}

TEST(RefereeProperty, HoldsForRandomSettings) {
  Random random(5);
  for (int trial = 0; trial < 300; ++trial) {
    const std::string settings = random_toy_rules(random);
    SCOPED_TRACE(settings);
    check_game(parse_rules(settings, {"toy.toml", 1}), random);
  }
}

TEST(RefereeProperty, HoldsForTheShippedRules) {
  Random random(6);
  for (const char* name : {"bobing", "bobing-xiamen", "bobing-philippines", "bobing-final"}) {
    SCOPED_TRACE(name);
    for (int trial = 0; trial < 3; ++trial) check_game(shipped_rules(name), random);
  }
}

}  // namespace
}  // namespace rollwise::impl
