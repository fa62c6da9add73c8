#include "core/game/card_layout.hpp"

#include <gtest/gtest.h>

#include "formats/rules/rule_file.hpp"
#include "platform/embedded.hpp"
#include "support/random_play.hpp"

namespace rollwise::impl::testing {
namespace {

using Offer = CardCell::Offer;

// The rows by name, with a bar where the upper section ends.
std::string rows_text(const RuleSet& rules) {
  std::string text;
  for (const CardRow& row : card_rows(rules.card())) {
    if (!row.is_upper && text.find('|') == std::string::npos) text += "| ";
    if (row.kind == CardRow::Kind::box) text += rules.card().rows()[row.box].id + ' ';
    if (row.kind != CardRow::Kind::box) text += row.kind == CardRow::Kind::bonus ? "BONUS " : "EXTRA ";
  }
  return text;
}

TEST(CardLayout, TheBonusFollowsTheLastUpperBoxAndTheExtrasComeLast) {
  EXPECT_EQ(rows_text(shipped_rules("yahtzee")),
            "ones twos threes fours fives sixes BONUS | three-of-a-kind four-of-a-kind full-house "
            "small-straight large-straight yahtzee chance EXTRA ");
  EXPECT_EQ(rows_text(shipped_rules("crag")).find("BONUS"), std::string::npos);
  const std::string mixed =
      "name = 'Mixed'\ndice = 2\nbonus = { threshold = 4, points = 9 }\n"
      "box = [{ id = 'a', points = 'sum' }, { id = 'b', face = 2 }, { id = 'c', points = 'sum' }]";
  EXPECT_EQ(rows_text(parse_rules(mixed, {"mixed.toml", 1})), "a b BONUS | c ");
}

TEST(CardLayout, TheBonusShowsItsNextStep) {
  const RuleSet kismet = shipped_rules("kismet");
  EXPECT_EQ(threshold_for(kismet.card(), 62), 63);
  EXPECT_EQ(threshold_for(kismet.card(), 63), 71);
  EXPECT_EQ(threshold_for(kismet.card(), 100), 78);
  EXPECT_EQ(threshold_for(shipped_rules("crag").card(), 0), std::nullopt);
}

TEST(CardLayout, TheBonusIsAheadOrBehindByThreeOfEachFace) {
  CardGame game({.rules = shipped_rules("yahtzee")});
  const auto ahead = [&] { return card_columns(game, 0)[0].cells[6].ahead; };
  EXPECT_EQ(ahead(), std::nullopt);
  game.enter_points({5, 24});
  EXPECT_EQ(ahead(), 6);
  game.enter_points({4, 5});
  EXPECT_EQ(ahead(), 6 - 10);
  for (const Fill fill : {Fill{3, 20}, Fill{2, 15}}) game.enter_points(fill);
  EXPECT_EQ(ahead(), std::nullopt) << "the bonus is earned";
}

TEST(CardLayout, AJokerIsOfferedWithItsExtraAndClosesTheOtherBoxes) {
  CardGame game({.rules = shipped_rules("yahtzee")});
  const int joker = game.rules().joker().box;
  for (const Fill fill : {Fill{0, 3}, Fill{joker, 50}, Fill{1, 6}}) game.enter_points(fill);
  const std::vector<CardCell> cells = card_columns(game, 0)[0].cells;
  EXPECT_EQ(cells.back().possible_points, (std::vector{0, 100, 200}));

  game.throw_dice(game.rules().hands().id(Dice().with(6).with(6).with(6).with(6).with(6)));
  EXPECT_EQ(card_columns(game, 0)[0].cells[5].fill, (Fill{5, 30, 100}));
  EXPECT_EQ(card_columns(game, 0)[0].cells[4].offer, Offer::closed);
  EXPECT_EQ(restriction_in(game).value_or(Restriction()).box, joker);
}

TEST(CardLayout, BotsAndDiceOnScreenGetNoOfferOfPoints) {
  const RuleSet crag = shipped_rules("crag");
  const auto offer = [](const GameHeader& header) {
    return card_columns(CardGame(header), 0)[0].cells[0].offer;
  };
  EXPECT_EQ(offer({.rules = crag}), Offer::points);
  EXPECT_EQ(offer({.rules = crag, .seed = 1}), Offer::none);
  EXPECT_EQ(offer({.rules = crag, .players = {"Red"}, .bots = {"Red"}}), Offer::none);
}

// What the game makes of the box, if it takes it.
std::optional<Fill> fill_taken(CardGame game, int box) {
  try {
    game.fill(box);
    return game.turns().back().fill;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void expect_cells_to_agree(const CardGame& game, int player) {
  const std::vector<CardRow> rows = card_rows(game.rules());
  int total = 0;
  bool is_restricted = !game.rules().has_columns() && game.rules().order(0) != Order::free;
  for (const auto& [cells] : card_columns(game, player)) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const CardCell& cell = cells[row];
      if (!game.rules().has_columns() || rows[row].kind == CardRow::Kind::sum)
        total += cell.points.value_or(0);
      if (!cell.box) continue;
      const auto taken = player == game.player_to_move() ? fill_taken(game, *cell.box) : std::nullopt;
      EXPECT_EQ(cell.offer == Offer::roll ? std::optional(cell.fill) : std::nullopt, taken);
      is_restricted = is_restricted || (!taken && !cell.points && !game.rules().has_columns());
      EXPECT_EQ(cell.turn.has_value(), cell.points.has_value());
      if (!cell.turn) continue;
      EXPECT_EQ(game.turns()[*cell.turn].player, player);
      EXPECT_EQ(game.turns()[*cell.turn].fill.value_or(Fill{-1}).box, cell.box);
    }
  }
  EXPECT_EQ(total, game.card(player).total());
  if (player != game.player_to_move()) return;
  EXPECT_EQ(restriction_in(game).has_value(), is_restricted);
}

TEST(CardLayout, CellsAddUpToTheTotalAndOfferJustWhatTheGameTakes) {
  Random random(1, 0);
  for (const EmbeddedFile& file : embedded_rules()) {
    const RuleSet rules = shipped_rules(file.name);
    if (rules.is_ladder()) continue;
    SCOPED_TRACE(file.name);
    for (int turns = 0; turns < 2 * rules.card().box_count(); turns += rules.card().column_count() * 2 - 1) {
      CardGame game = random_game({rules, {"Red", "Blue"}}, random, turns, false);
      if (game.won_at_once()) continue;
      // The first rolls are those of all dice alike, which may be jokers.
      game.throw_dice(static_cast<RollId>(random.below(2 * rules.hands().kind().sides)));
      if (game.won_at_once()) continue;
      for (const int player : {0, 1}) expect_cells_to_agree(game, player);
    }
  }
}

}  // namespace
}  // namespace rollwise::impl::testing
