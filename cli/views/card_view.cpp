#include "views/card_view.hpp"

#include "terminal/layout.hpp"

namespace rollwise::impl::cli {

std::string cards_table(const CardGame& game) {
  const CardRules& rules = game.rules();
  std::vector<std::string> headings{""};
  for (int player = 0; player < game.player_count(); ++player) headings.push_back(game.name(player));
  Grid table("lr", headings);
  const auto add_row = [&](const std::string& name, const auto& cell_of) {
    std::vector<std::string> row{name};
    for (int player = 0; player < game.player_count(); ++player) row.push_back(cell_of(game.card(player)));
    table.add(row);
  };
  for (int box = 0; box < rules.box_count(); ++box) {
    add_row(worded(label(rules.boxes()[box])), [&](const Card& card) {
      const auto points = card.points(box);
      if (points) return std::to_string(*points);
      const bool is_next = rules.order() != Order::free && has_box(rules.next_boxes(card.state().open), box);
      return is_next ? worded("cli.throws.next") : styled(Style::dim, ".");
    });
  }
  if (rules.bonus().points > 0) {
    add_row(styled(Style::dim, worded("cli.row.bonus")), [&](const Card& card) {
      std::string text = card.bonus() > 0 ? std::to_string(card.bonus()) : "";
      for (const Milestone& next : rules.milestones()) {
        if (next.threshold <= card.upper_sum()) continue;
        return text + (text.empty() ? "" : " ") +
               styled(Style::dim, fmt::format("({}/{})", card.upper_sum(), next.threshold));
      }
      return text;
    });
  }
  if (rules.joker().extra > 0)
    add_row(styled(Style::dim, worded("cli.row.extra")),
            [](const Card& card) { return std::to_string(card.extras()); });
  add_row(styled(Style::bold, worded("cli.row.total")),
          [](const Card& card) { return styled(Style::bold, std::to_string(card.total())); });
  if (rules.has_throws_in_hand()) {
    std::vector<std::string> row{styled(Style::dim, worded("cli.throws.row"))};
    for (int player = 0; player < game.player_count(); ++player)
      row.push_back(std::to_string(game.throws_in_hand(player)));
    table.add(row);
  }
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
         wrapped(boxes);
}

std::string finished_turn_text(const CardGame& game, int index) {
  const Turn& turn = game.turns()[index];
  const Fill fill = turn.fill.value_or(Fill());
  const std::string points =
      worded(fill.extra > 0 ? "cli.match.points-and-extra" : "cli.match.points", fill.points, fill.extra);
  return fmt::format("{}: {}{}", game.name(turn.player), turn_text(game.rules(), turn),
                     turn.rolls.empty() ? "" : points);
}

std::string result_text(const CardGame& game) {
  return wrapped(worded("cli.match.result", describe_result(game)));
}

}  // namespace rollwise::impl::cli
