#include "views/card_view.hpp"

#include <array>

#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

std::string row_name(const CardRules& rules, const CardRow& row) {
  if (row.kind == CardRow::Kind::box) return worded(label(rules.rows()[row.box]));
  constexpr std::array codes{"", "cli.row.bonus", "cli.row.extra", "cli.row.spread", "cli.row.sum"};
  return styled(Style::dim, worded(codes[static_cast<std::size_t>(row.kind)]));
}

std::string cell_text(const CardCell& cell) {
  if (!cell.points) return cell.is_next ? worded("cli.throws.next") : styled(Style::dim, ".");
  if (cell.threshold <= cell.upper) return std::to_string(*cell.points);
  return (*cell.points > 0 ? std::to_string(*cell.points) + ' ' : "") +
         styled(Style::dim, fmt::format("({}/{})", cell.upper, cell.threshold));
}

// A card of columns is too wide to stand beside another.
std::string card_of_columns(const CardGame& game, int player) {
  const CardRules& rules = game.rules();
  std::vector<std::string> headings{styled(Style::bold, game.name(player))};
  for (const ColumnRule& column : rules.columns()) headings.push_back(worded(label(column)));
  Grid table("lr", headings);
  const std::vector<CardColumn> columns = card_columns(game, player);
  for (std::size_t index = 0; const CardRow& row : card_rows(rules)) {
    std::vector<std::string> cells{row_name(rules, row)};
    for (const CardColumn& column : columns) cells.push_back(cell_text(column.cells[index]));
    table.add(cells);
    ++index;
  }
  table.add({styled(Style::bold, worded("cli.row.total")),
             styled(Style::bold, std::to_string(game.card(player).total()))});
  if (rules.has_throws_in_hand())
    table.add({styled(Style::dim, worded("cli.throws.row")), std::to_string(game.throws_in_hand(player))});
  return table.text();
}

}  // namespace

std::string cards_table(const CardGame& game) {
  const CardRules& rules = game.rules();
  if (rules.has_columns()) {
    // The card of the player to move comes last, nearest to the prompt.
    std::string text;
    for (int after = 1; after <= game.player_count(); ++after)
      text += (after > 1 ? "\n" : "") +
              card_of_columns(game, (game.player_to_move() + after) % game.player_count());
    return text;
  }
  std::vector<std::string> headings{""};
  std::vector<std::string> totals{styled(Style::bold, worded("cli.row.total"))};
  std::vector<std::string> in_hand{styled(Style::dim, worded("cli.throws.row"))};
  std::vector<std::vector<std::string>> rows;
  for (const CardRow& row : card_rows(rules)) rows.push_back({row_name(rules, row)});
  for (int player = 0; player < game.player_count(); ++player) {
    headings.push_back(game.name(player));
    totals.push_back(styled(Style::bold, std::to_string(game.card(player).total())));
    in_hand.push_back(std::to_string(game.throws_in_hand(player)));
    for (const CardColumn& column : card_columns(game, player)) {
      for (std::size_t row = 0; row < rows.size(); ++row) rows[row].push_back(cell_text(column.cells[row]));
    }
  }
  Grid table("lr", headings);
  for (const std::vector<std::string>& row : rows) table.add(row);
  table.add(totals);
  if (rules.has_throws_in_hand()) table.add(in_hand);
  return table.text();
}

std::string turn_status_text(const CardGame& game) {
  const CardRules& rules = game.rules();
  const std::string start =
      worded("cli.match.round", game.round(), rules.box_count(), game.name(game.player_to_move()));
  if (game.phase() == CardGame::Phase::first_throw) return wrapped(worded("cli.match.to-start", start));
  if (game.phase() == CardGame::Phase::reroll) {
    return wrapped(worded("cli.match.to-throw", start, rules.hands().kind().count - game.kept().size()));
  }
  std::string boxes;
  for (const Fill fill : game.fills()) {
    // '=' holds a box and its points together when the line is wrapped.
    const std::string entry = fmt::format("{}={}{}", worded(label(rules.boxes()[fill.box])), fill.points,
                                          fill.extra > 0 ? fmt::format("+{}", fill.extra) : "");
    boxes += (fill.points + fill.extra == 0 ? styled(Style::dim, entry) : entry) + ' ';
  }
  const int spare = game.rerolls() - std::max(game.rolls_left(), 0);
  return wrapped(worded(spare > 0 ? "cli.throws.to-decide" : "cli.match.to-decide", start,
                        styled(Style::bold, rules.hands().dice(game.roll()).text(" ")),
                        game.rerolls() - spare, spare)) +
         wrapped(boxes) +
         (game.call() == Call::first_throw() && game.rerolls() > 0 &&
                  rules.must_announce(game.card(game.player_to_move()).state())
              ? worded("cli.match.must-announce")
              : "");
}

std::string finished_turn_text(const CardGame& game, int index) {
  const Turn& turn = game.turns()[index];
  const Fill fill = turn.fill.value_or(Fill());
  const std::string points =
      worded(fill.extra > 0 ? "cli.match.points-and-extra" : "cli.match.points", fill.points, fill.extra);
  return fmt::format("{}: {}{}", game.name(turn.player), turn_text(game.rules(), turn),
                     turn.rolls.empty() || !turn.fill ? "" : points);
}

std::string result_text(const CardGame& game) {
  return wrapped(worded("cli.match.result", describe_result(game)));
}

}  // namespace rollwise::impl::cli
