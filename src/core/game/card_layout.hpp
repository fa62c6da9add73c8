#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/game/card_game.hpp"

// A scorecard as a grid, for whatever draws one. The rules give its rows. A card is a list of columns, each
// with a cell for every row. A player's total and throws in hand belong to no column.
namespace rollwise::impl {

struct CardRow {
  enum class Kind : std::uint8_t { box, bonus, extra, spread, sum };

  Kind kind = Kind::box;
  int box = 0;            // Only the row of a box has one, which is its place among the rules' rows.
  bool is_upper = false;  // The upper section ends with its last box, or with the bonus after it.
};

// The boxes in card order, with the bonus, the spread and the extras if the rules pay them. A card of
// columns ends with the sum of each.
std::vector<CardRow> card_rows(const CardRules& rules);

struct CardCell {
  // What an open box may take now. Only the person whose turn it is gets an offer.
  enum class Offer : std::uint8_t {
    none,
    roll,    // The roll in hand may go here, as `fill`.
    points,  // The turn may be entered here by its points, without dice.
    closed,  // The order allows the box, but a joker or the announcement keeps the roll in hand from it.
  };

  std::optional<int> points;  // Empty in an open box.

  // These are for a box.
  std::optional<int> box;
  bool may_announce = false;
  bool is_announced = false;
  bool is_next = false;  // The order is fixed, and this box comes next.
  Offer offer = Offer::none;
  Fill fill;
  std::optional<int> turn;  // The turn of the game that filled the box.

  // The bonus has the upper sum, and the threshold to show beside it.
  int upper = 0;
  int threshold = 0;
  // Until the threshold is passed, this is how far the sum is above the filled boxes' share of it. A box's
  // share goes by its face, so in most games it is three dice.
  std::optional<int> ahead;

  // The extras have the amounts that the filled boxes might have earned, from 0 up.
  std::vector<int> possible_points;
};

struct CardColumn {
  std::vector<CardCell> cells;
};

// The columns of a card that is part of no game, and so has no offers and no turns.
std::vector<CardColumn> card_columns(const Card& card);
std::vector<CardColumn> card_columns(const CardGame& game, int player);

// The next threshold of the bonus above an upper sum, or the last if all are passed. Empty with no bonus.
std::optional<int> threshold_for(const CardRules& rules, int upper);

// A rule that keeps the turn in play from some of its open boxes.
struct Restriction {
  enum class Rule : std::uint8_t { order, joker, announced, unannounced };

  Rule rule = Rule::order;
  int box = 0;  // The box that comes next, or makes the roll a joker, or was announced, or was not.
};

// The game must not be over.
std::optional<Restriction> restriction_in(const CardGame& game);

}  // namespace rollwise::impl
