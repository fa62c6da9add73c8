#include "formats/csv/paper_sheet.hpp"

#include <algorithm>

#include "core/game/card_game.hpp"

namespace rollwise::impl {

namespace {

class PaperReader {
 public:
  PaperReader(SheetRows& rows, const CardRules& rules, std::vector<KeptRow> above)
      : rows_(rows), rules_(rules), labels_(rows.first_filled()), above_(std::move(above)) {}

  std::deque<SheetCard> read() {
    rows_.settle_delimiter();
    do {
      const auto meaning = rows_.meaning_of(rows_.cell(labels_));
      if (is_box(meaning) && (columns_.empty() || has_box(seen_, std::get<int>(*meaning)))) start_block();
      meaning && !is_head(*meaning) ? read_scores(*meaning) : keep_row(meaning.has_value());
    } while (rows_.next());
    return std::move(cards_);
  }

 private:
  static bool is_head(Meaning meaning) {
    const auto is = [&](Column column) { return meaning == Meaning(column); };
    return is(Column::date) || is(Column::game) || is(Column::player) || is(Column::category);
  }

  bool is_row_of(const KeptRow& row, Column column) {
    return labels_ < row.cells.size() && rows_.meaning_of(row.cells[labels_]) == Meaning(column);
  }

  // The row's cell for a column. One cell may serve those to its right, as a merged one does.
  [[nodiscard]] std::string_view cell_for(const KeptRow& row, std::size_t column) const {
    for (column = std::min(column, row.cells.size() - 1); column > labels_; --column) {
      if (!row.cells[column].empty()) return row.cells[column];
    }
    return {};
  }

  // A block with no heads of its own has the names of the one before.
  void start_block() {
    const auto names = std::find_if(above_.rbegin(), above_.rend(), [&](const KeptRow& row) {
      return !cell_for(row, row.cells.size()).empty() && !is_row_of(row, Column::date) &&
             !is_row_of(row, Column::game);
    });
    if (names != above_.rend()) names_ = names->cells;
    if (names_.empty()) fail(rows_.place(), "stats.no-names");
    columns_.assign(names_.size(), nullptr);
    for (std::size_t column = labels_ + 1; column < names_.size(); ++column) {
      if (!names_[column].empty() && rows_.meaning_of(names_[column]) != Meaning(Column::ignore))
        start_card(column);
    }
    seen_ = 0;
  }

  void start_card(std::size_t column) {
    SheetCard& card = *(columns_[column] = &add_card(cards_, rows_.place()));
    // A printed pad has one player's games side by side.
    const bool is_game = numbered_column(names_[column]) == Column::game;
    card.player = is_game ? unnamed_player : names_[column];
    card.game = is_game ? names_[column] : "";
    for (const KeptRow& row : above_) {
      for (const Column kind : {Column::date, Column::game, Column::player}) {
        if (is_row_of(row, kind) && (is_game || kind != Column::player))
          card.enter(rules_, kind, cell_for(row, column), row.line);
      }
    }
    card.game += ':' + std::to_string(rows_.place().line);
  }

  void read_scores(Meaning meaning) {
    if (is_box(meaning)) {
      seen_ |= box_bit(std::get<int>(meaning));
      above_.clear();
    }
    for (std::size_t column = labels_ + 1; column < rows_.cells().size(); ++column) {
      if (column < columns_.size() && columns_[column] != nullptr) {
        columns_[column]->enter(rules_, as_field(meaning), rows_.cell(column), rows_.place().line);
      } else if (!rows_.cell(column).empty() && (column >= names_.size() || names_[column].empty())) {
        fail(rows_.place(), "stats.stray-cell", rows_.cell(column));
      }
    }
  }

  // It may head the next block. A row of names or a section's title has an unknown label, and is no fault.
  void keep_row(bool is_known) {
    if (std::ssize(above_) == most_title_rows) above_.erase(above_.begin());
    above_.push_back(rows_.kept());
    for (std::size_t column = 0; !is_known && column < columns_.size(); ++column) {
      if (columns_[column] != nullptr && rows_.cell(column) != names_[column] &&
          points_in(rows_.cell(column)))
        rows_.known_meaning(rows_.cell(labels_));
    }
  }

  SheetRows& rows_;
  const CardRules& rules_;
  std::size_t labels_;  // the column that holds them
  std::vector<KeptRow> above_;
  std::vector<std::string> names_;
  std::vector<SheetCard*> columns_;
  BoxSet seen_ = 0;
  std::deque<SheetCard> cards_;
};

}  // namespace

std::deque<SheetCard> read_paper_sheet(SheetRows& rows, const CardRules& rules, std::vector<KeptRow> above) {
  // Boxes under unknown labels may stand before the first that is known, and their points are no names.
  for (const KeptRow& row : above) {
    const std::size_t labels = rows.first_filled();
    const bool has_points =
        labels < row.cells.size() &&
        std::any_of(row.cells.begin() + static_cast<std::ptrdiff_t>(labels) + 1, row.cells.end(), points_in);
    if (has_points && &row != &above[0] && !row.cells[labels].empty()) rows.known_meaning(row.cells[labels]);
  }
  return PaperReader(rows, rules, std::move(above)).read();
}

}  // namespace rollwise::impl
