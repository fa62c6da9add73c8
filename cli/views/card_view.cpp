#include "views/card_view.hpp"

#include "platform/text.hpp"
#include "formats/records/card_record.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {

std::string cards_table(const CardGame& game) {
  const CardRules& rules = game.rules();
  std::vector<std::string> headings{""};
  for (int player = 0; player < game.player_count(); ++player) headings.push_back(game.name(player));
  Table table("lr", headings);
  const auto add_row = [&](const std::string& label, const auto& cell_of) {
    std::vector<std::string> row{label};
    for (int player = 0; player < game.player_count(); ++player) row.push_back(cell_of(game.card(player)));
    table.add(row);
  };
  for (int box = 0; box < rules.box_count(); ++box) {
    add_row(rules.boxes()[box].id, [&](const Card& card) {
      const auto points = card.points(box);
      return points ? std::to_string(*points) : styled(Style::dim, ".");
    });
  }
  if (rules.bonus().points > 0) {
    add_row(styled(Style::dim, "bonus"), [&](const Card& card) {
      return card.bonus() > 0
                 ? std::to_string(card.bonus())
                 : styled(Style::dim, fmt::format("({}/{})", card.upper_sum(), rules.bonus().threshold));
    });
  }
  if (rules.joker().extra > 0)
    add_row(styled(Style::dim, "extra"), [](const Card& card) { return std::to_string(card.extras()); });
  add_row(styled(Style::bold, "total"),
          [](const Card& card) { return styled(Style::bold, std::to_string(card.total())); });
  return table.text();
}

std::string turn_status_text(const CardGame& game) {
  const CardRules& rules = game.rules();
  const std::string start =
      fmt::format("Round {} of {}, {}", game.round(), rules.box_count(), game.name(game.player_to_move()));
  if (game.phase() == CardGame::Phase::first_throw) return start + ".\n";
  if (game.phase() == CardGame::Phase::reroll) {
    return fmt::format("{}: throw {}.\n", start,
                       counted(rules.hands().kind().count - game.kept().size(), "die", "dice"));
  }
  std::string boxes;
  for (const Fill fill : rules.legal_fills(game.card(game.player_to_move()).state(), game.roll())) {
    // '=' holds a box and its points together when the line is wrapped.
    const std::string entry = fmt::format("{}={}{}", rules.boxes()[fill.box].id, fill.points,
                                          fill.extra > 0 ? fmt::format("+{}", fill.extra) : "");
    boxes += (fill.points + fill.extra == 0 ? styled(Style::dim, entry) : entry) + ' ';
  }
  return fmt::format("{}: {}, {} left.\n{}", start,
                     styled(Style::bold, rules.hands().dice(game.roll()).text(" ")),
                     counted(game.rolls_left(), "reroll"), wrapped(boxes));
}

std::string finished_turn_text(const CardGame& game, int index) {
  const Turn& turn = game.turns()[index];
  const Fill fill = turn.fill.value_or(Fill());
  const std::string points = fmt::format(", {}{}", counted(fill.points, "point"),
                                         fill.extra > 0 ? fmt::format(" and {} extra", fill.extra) : "");
  return fmt::format("{}: {}{}", game.name(turn.player), turn_text(game.rules(), turn),
                     turn.rolls.empty() ? "" : points);
}

std::string result_text(const CardGame& game) {
  std::vector<std::string> names;
  for (const int player : game.leaders()) names.push_back(game.name(player));
  const char* verb = names.size() > 1 ? "tie" : "wins";
  return wrapped(fmt::format(
      "{} {} with {}. `rollwise review` with the record shows the luck and the mistakes.", listed(names),
      game.player_count() == 1 ? "finishes" : verb, game.card(game.leaders()[0]).total()));
}

}  // namespace rollwise::impl::cli
