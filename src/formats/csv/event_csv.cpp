#include "formats/csv/event_csv.hpp"

#include "formats/csv/csv.hpp"
#include "formats/words/ladder_words.hpp"

namespace rollwise::impl {

namespace {

std::vector<std::string> csv_cells(const EventTable& table, int seat, const std::vector<PrizeTotal>& totals,
                                   const Language& language) {
  const LadderGame& game = table.game;
  std::vector<std::string> cells{csv_name(table.name), csv_name(game.players()[seat])};
  for (const PrizeTotal& total : totals) {
    const int prize = find_prize(game.rules(), total.id);
    const bool is_noted = prize >= 0 && game.notes(prize);
    cells.push_back(is_noted ? std::to_string(game.referee().won(seat, prize)) : "");
  }
  cells.push_back(game.rules().has_costs() ? plain_amount(game.cost_won(seat)) : "");
  const auto& champion = game.referee().champion();
  cells.push_back(champion && champion->seat == seat ? laid_out(game.rules(), champion->roll) : "");
  cells.push_back(language(game.referee().is_over() ? "csv.yes" : "csv.no"));
  return cells;
}

}  // namespace

std::string event_csv(const Event& event, const Language& language) {
  const std::vector<PrizeTotal> totals = event.totals();
  std::vector<std::string> headings{language("csv.table"), language("csv.player")};
  for (const PrizeTotal& total : totals) headings.push_back(csv_text(language(label(total))));
  headings.insert(headings.end(),
                  {language("csv.cost"), language("csv.champion-roll"), language("csv.game-over")});
  std::string text = std::string(csv_start) + csv_row(headings);
  for (const EventTable& table : event.tables()) {
    for (int seat = 0; seat < table.game.referee().seats(); ++seat)
      text += csv_row(csv_cells(table, seat, totals, language));
  }
  return text;
}

}  // namespace rollwise::impl
