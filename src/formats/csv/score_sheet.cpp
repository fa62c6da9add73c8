#include "formats/csv/score_sheet.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "core/game/card_game.hpp"
#include "formats/csv/paper_sheet.hpp"
#include "formats/csv/sheet_rows.hpp"

namespace rollwise::impl {

namespace {

using Cards = std::deque<SheetCard>;

class SheetReader {
 public:
  SheetReader(TextInput input, const CardRules& rules, const HeadingMap& map)
      : rows_(std::move(input), rules, map), rules_(rules) {}

  Cards read() {
    std::vector<KeptRow> above;
    while (std::ssize(above) < most_title_rows && rows_.next()) {
      const auto& cells = rows_.cells();
      const auto boxes = std::count_if(cells.begin(), cells.end(),
                                       [&](std::string_view cell) { return is_box(rows_.meaning_of(cell)); });
      if (boxes >= std::min(3, rules_.box_count()) &&
          (boxes > 1 || !is_box(rows_.meaning_of(rows_.cell(rows_.first_filled()))))) {
        read_rows_of_cards();
      } else if (has_column(Column::category) && has_column(Column::score) && has_column(Column::player)) {
        read_rows_of_boxes();
      } else if (is_box(rows_.meaning_of(rows_.cell(rows_.first_filled()))) && !above.empty()) {
        cards_ = read_paper_sheet(rows_, rules_, std::move(above));
      } else {
        above.push_back(rows_.kept());
        continue;
      }
      rows_.require_all_known();
      return std::move(cards_);
    }
    fail(Place{rows_.place().file, above.empty() ? 0 : above[0].line}, "stats.no-headings");
  }

 private:
  bool has_column(Column column) {
    return std::any_of(rows_.cells().begin(), rows_.cells().end(),
                       [&](std::string_view cell) { return rows_.meaning_of(cell) == Meaning(column); });
  }

  // A column with no heading has no meaning. The first may be a spreadsheet's own numbering.
  std::vector<std::optional<Meaning>> read_headings() {
    rows_.settle_delimiter();
    headings_.assign(rows_.cells().begin(), rows_.cells().end());
    std::vector<std::optional<Meaning>> meanings;
    for (const std::string& heading : headings_) {
      const auto unnamed = meanings.empty() ? std::optional<Meaning>(Column::ignore) : std::nullopt;
      const auto meaning = heading.empty() ? unnamed : rows_.known_meaning(heading);
      const bool is_single =
          is_box(meaning) || meaning == Meaning(Column::player) || meaning == Meaning(Column::category);
      if (is_single && std::find(meanings.begin(), meanings.end(), meaning) != meanings.end())
        fail(rows_.place(), "stats.heading-twice", heading);
      meanings.push_back(meaning);
    }
    rows_.require_all_known();
    return meanings;
  }

  // Passes over the headings where they come again, as when sheets were joined.
  bool next_data_row() {
    while (rows_.next()) {
      if (!std::equal(headings_.begin(), headings_.end(), rows_.cells().begin(), rows_.cells().end()))
        return true;
    }
    return false;
  }

  void refuse_stray_cells(SheetCard& card, const std::vector<std::optional<Meaning>>& meanings) const {
    for (std::size_t index = 0; index < rows_.cells().size(); ++index) {
      if (!rows_.cell(index).empty() && (index >= meanings.size() || !meanings[index]))
        card.spoil(Message("stats.stray-cell", rows_.cell(index)), rows_.place().line);
    }
  }

  void read_rows_of_cards() {
    const bool has_names = has_column(Column::player);
    const auto meanings = read_headings();
    while (next_data_row()) {
      SheetCard& card = add_card(cards_, rows_.place());
      if (!has_names) card.player = unnamed_player;
      for (std::size_t index = 0; index < meanings.size(); ++index) {
        if (meanings[index])
          card.enter(rules_, as_field(*meanings[index]), rows_.cell(index), rows_.place().line);
      }
      refuse_stray_cells(card, meanings);
      // People write the date or the number of a game once, beside its first card.
      if (cards_.size() < 2) continue;
      const SheetCard& before = cards_[cards_.size() - 2];
      if (card.date.empty() && card.game.empty()) card.game = before.game;
      if (card.date.empty() && !card.is_blank()) card.date = before.date;
    }
  }

  void read_rows_of_boxes() {
    const auto meanings = read_headings();
    const auto cell = [&](Column column) {
      const auto found = std::find(meanings.begin(), meanings.end(), Meaning(column));
      return found == meanings.end() ? "" : rows_.cell(static_cast<std::size_t>(found - meanings.begin()));
    };
    std::unordered_map<std::string, SheetCard*> open;
    std::array<std::string, 3>
        owner;  // the date, the game and the player; a blank cell repeats the one above
    std::string key;
    while (next_data_row()) {
      for (std::size_t part = 0; const Column column : {Column::date, Column::game, Column::player}) {
        if (const std::string_view text = cell(column); !text.empty() && text != owner[part])
          owner[part] = text;
        ++part;
      }
      key.assign(owner[0]).append(1, '\n').append(owner[1]).append(1, '\n').append(comparable_name(owner[2]));
      const Meaning meaning = as_field(rows_.known_meaning(cell(Column::category)));
      SheetCard*& card = open[key];
      // With no numbers for the games, a box that comes again starts the player's next card.
      if (card == nullptr || (owner[1].empty() && is_box(meaning) && card->has(std::get<int>(meaning)))) {
        card = &add_card(cards_, rows_.place());
        std::tie(card->date, card->game, card->player) = std::tie(owner[0], owner[1], owner[2]);
      }
      card->enter(rules_, meaning, cell(Column::score), rows_.place().line);
      refuse_stray_cells(*card, meanings);
    }
  }

  SheetRows rows_;
  const CardRules& rules_;
  std::vector<std::string> headings_;

  Cards cards_;
};

}  // namespace

std::deque<SheetCard> read_score_sheet(TextInput input, const CardRules& rules, const HeadingMap& map) {
  return SheetReader(std::move(input), rules, map).read();
}

}  // namespace rollwise::impl
