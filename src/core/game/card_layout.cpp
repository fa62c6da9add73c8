#include "core/game/card_layout.hpp"

#include <bit>

namespace rollwise::impl {
namespace {

CardCell bonus_cell(const Card& card, int column) {
  const CardRules& rules = card.rules();
  const Card::Sums sums = card.sums(column);
  CardCell cell{
      .points = sums.bonus, .upper = sums.upper, .threshold = threshold_for(rules, sums.upper).value_or(0)};
  int faces = 0;
  int filled_faces = 0;
  for (int row = 0; row < rules.row_count(); ++row) {
    faces += rules.rows()[row].face;
    filled_faces += card.points(rules.box_at(column, row)) ? rules.rows()[row].face : 0;
  }
  if (filled_faces > 0 && cell.upper < cell.threshold)
    cell.ahead = cell.upper - (2 * cell.threshold * filled_faces + faces) / (2 * faces);
  return cell;
}

CardCell cell_of(const Card& card, int column, const CardRow& row) {
  const CardRules& rules = card.rules();
  const ColumnState& state = card.state().columns[column];
  if (row.kind == CardRow::Kind::box) {
    const int box = rules.box_at(column, row.box);
    return {.points = card.points(box),
            .box = box,
            .is_next =
                rules.order(column) != Order::free && has_box(rules.next_boxes(column, state.open), row.box)};
  }
  if (row.kind == CardRow::Kind::bonus) return bonus_cell(card, column);
  if (row.kind == CardRow::Kind::spread) return {.points = card.sums(column).spread};
  if (row.kind == CardRow::Kind::sum) return {.points = card.sums(column).total};
  CardCell cell{.points = card.extras()};
  const int most = rules.most_extras(rules.all_boxes() & ~state.open, state.scored);
  for (int points = 0; points <= most; points += rules.joker().extra) cell.possible_points.push_back(points);
  return cell;
}

// Says what the turn in play may do with a box that the order allows.
void make_offer(const CardGame& game, int box, CardCell& cell) {
  cell.is_announced = game.call() == Call::announced(box);
  if (game.phase() == CardGame::Phase::decision) {
    const Fills fills = game.fills();
    const Fill* fill = fills.find(box);
    cell.offer = fill == nullptr ? CardCell::Offer::closed : CardCell::Offer::roll;
    if (fill != nullptr) cell.fill = *fill;
    cell.may_announce = game.call() == Call::first_throw() && game.rules().needs_call(box) &&
                        game.rerolls() > 0 && !game.turns().back().is_final_only;
  } else if (game.phase() == CardGame::Phase::first_throw && !game.header().seed) {
    cell.offer = CardCell::Offer::points;
  }
}

}  // namespace

std::vector<CardRow> card_rows(const CardRules& rules) {
  std::vector<CardRow> rows;
  const int upper_end = static_cast<int>(std::bit_width(rules.upper_boxes()));
  const int spread_end = std::max(rules.spread().high, rules.spread().low) + 1;
  for (int end = 0; end <= rules.row_count(); ++end) {
    if (end > 0) rows.push_back({CardRow::Kind::box, end - 1, end <= upper_end});
    if (end > 0 && end == spread_end)
      rows.push_back({.kind = CardRow::Kind::spread, .is_upper = end <= upper_end});
    if (end == upper_end && rules.bonus().points > 0)
      rows.push_back({.kind = CardRow::Kind::bonus, .is_upper = true});
  }
  if (rules.joker().extra > 0) rows.push_back({CardRow::Kind::extra});
  if (rules.has_columns()) rows.push_back({CardRow::Kind::sum});
  return rows;
}

std::vector<CardColumn> card_columns(const Card& card) {
  std::vector<CardColumn> columns(card.rules().column_count());
  for (const CardRow& row : card_rows(card.rules())) {
    for (int index = 0; CardColumn & column : columns) column.cells.push_back(cell_of(card, index++, row));
  }
  return columns;
}

std::vector<CardColumn> card_columns(const CardGame& game, int player) {
  std::vector<CardColumn> columns = card_columns(game.card(player));
  std::vector<CardCell*> boxes;
  for (CardColumn& column : columns) {
    for (CardCell& cell : column.cells) {
      if (cell.box) boxes.push_back(&cell);
    }
  }

  for (int number = 0; const Turn& turn : game.turns()) {
    if (turn.player == player && turn.fill) boxes[turn.fill->box]->turn = number;
    ++number;
  }

  if (player != game.player_to_move() || game.is_bot(player)) return columns;
  game.rules().for_each_next(game.card(player).state(), [&](int box) { make_offer(game, box, *boxes[box]); });
  return columns;
}

std::optional<int> threshold_for(const CardRules& rules, int upper) {
  std::optional<int> threshold;
  for (const Milestone& milestone : rules.milestones()) {
    threshold = milestone.threshold;
    if (milestone.threshold > upper) break;
  }
  return threshold;
}

std::optional<Restriction> restriction_in(const CardGame& game) {
  const CardRules& rules = game.rules();
  const CardState& state = game.card(game.player_to_move()).state();
  if (game.call().is_made()) return Restriction{Restriction::Rule::announced, game.call().box};
  if (!rules.has_columns() && rules.order(0) != Order::free)
    return Restriction{Restriction::Rule::order, game.boxes_in_reach()[0]};
  if (game.phase() != CardGame::Phase::decision) return std::nullopt;
  const Fills fills = game.fills();
  std::optional<Restriction> found;
  rules.for_each_next(state, [&](int box) {
    if (found || fills.find(box) != nullptr) return;
    found = rules.needs_call(box) ? Restriction{Restriction::Rule::unannounced, box}
                                  : Restriction{Restriction::Rule::joker, rules.joker().box};
  });
  return found;
}

}  // namespace rollwise::impl
