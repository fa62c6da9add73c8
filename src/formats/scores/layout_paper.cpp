// A column for each card, as on paper, in blocks that stand below or beside one another.

#include <set>

#include "formats/scores/layout.hpp"
#include "platform/text.hpp"

namespace rollwise::impl::scores {

namespace {

constexpr int no_end = 1 << 30;

// The columns that hold the boxes' labels: by the names that are known, or else the first with words enough.
std::vector<int> label_columns(const Cells& cells, const Labels& labels) {
  int width = 0;
  for (int row = 0; row < std::min(cells.rows(), most_title_rows); ++row)
    width = std::max(width, cells.width(row));
  std::vector<int> columns;
  int wordy = -1;
  for (int column = 0; column < width; ++column) {
    Boxes named;
    std::set<const Cell*> words;
    std::set<const Cell*> all;
    count_down(cells, {0, column}, [&](const Cell& cell) {
      if (!cell.is_blank()) all.insert(&cell);
      if (!cell.is(Cell::Kind::word)) return false;
      if (const auto meaning = labels.meaning(cell.text); is_box(meaning)) named.set(std::get<int>(*meaning));
      return words.insert(&cell).second;
    });
    const int boxes = labels.rules().box_count();
    if (static_cast<int>(named.count()) >= labels.enough_boxes()) columns.push_back(column);
    if (wordy < 0 && std::ssize(all) >= boxes && 3 * std::ssize(words) >= boxes) wordy = column;
  }
  if (columns.empty() && wordy >= 0) columns.push_back(wordy);
  return columns;
}

// Headings such as "Red 1, Blue 1, Red 2, Blue 2", in which both the names and the numbers come again.
void part_names_from_games(std::vector<Slip>& slips) {
  std::vector<std::pair<Slip*, std::size_t>> cuts;
  std::set<std::string> names;
  std::set<std::string> games;
  for (Slip& slip : slips) {
    std::size_t at = slip.player.find_first_of(" _-(");
    while (at < slip.player.size() && !Labels::numbers_a_game(slip.player.substr(at + 1)))
      at = slip.player.find_first_of(" _-(", at + 1);
    if (at >= slip.player.size() || !slip.game.empty()) continue;
    cuts.emplace_back(&slip, at);
    names.insert(slip.player.substr(0, at));
    games.insert(slip.player.substr(at + 1));
  }
  if (names.size() == cuts.size() || games.size() == cuts.size()) return;
  for (const auto& [slip, at] : cuts) {
    slip->game = slip->player.substr(at + 1);
    slip->player.resize(at);
  }
}

// The blocks under one column of labels, whose cards stand between it and the column `end`.
class PaperLayout {
 public:
  PaperLayout(const Cells& cells, const Labels& labels, int label_column, int end, Layout& layout)
      : cells_(cells), labels_(labels), labels_at_(label_column), end_(end), layout_(layout) {}

  void read() {
    has_dates_below_ = has_dates_below();
    std::vector<int> above;
    std::vector<int> rows;
    Boxes seen;
    for (int row = 0, next = 0; row < cells_.rows(); ++row) {
      const Boxes box = is_box(meaning(row)) ? Boxes().set(std::get<int>(*meaning(row))) : Boxes();
      if (!holds_scores(row, rows.empty() || (seen & box).any())) continue;
      // A block ends where a box comes again, which an unknown label is taken for only if it came first.
      if ((seen & box).any() || (!rows.empty() && &label(row) == &label(rows[0]))) {
        add_block(above, rows);
        above.clear();
        rows.clear();
        seen.reset();
      }
      seen |= box;
      for (; next < row; ++next) (rows.empty() ? above : rows).push_back(next);
      rows.push_back(next++);
    }
    if (rows.empty()) return;
    add_block(above, rows);
    for (int row = rows.back() + 1; row < cells_.rows(); ++row) leave_out(row);
  }

 private:
  // Says whether the first row of dates follows a box, and the last follows them all.
  [[nodiscard]] bool has_dates_below() const {
    std::vector<bool> is_date;
    for (int row = 0; row < cells_.rows(); ++row) {
      if (is_box(meaning(row)) || meaning(row) == Meaning(Column::date))
        is_date.push_back(!is_box(meaning(row)));
    }
    return !is_date.empty() && !is_date.front() && is_date.back();
  }

  // A line of the card that nobody filled is no loss.
  void leave_out(int row) {
    if (has_dates_below_ && meaning(row) == Meaning(Column::date)) return;
    if (meaning(row) != Meaning(Column::extra) || end(row) > labels_at_ + 1)
      layout_.left_out.push_back(row_left_out(cells_, row));
  }

  [[nodiscard]] const Cell& label(int row) const { return cells_.at(row, labels_at_); }
  [[nodiscard]] std::optional<Meaning> meaning(int row) const { return labels_.meaning(label(row).text); }
  [[nodiscard]] int end(int row) const { return std::min(end_, cells_.width(row)); }

  [[nodiscard]] bool holds_scores(int row, bool is_at_top) const {
    if (is_box(meaning(row)) && (!is_at_top || meaning(row) == Meaning(0))) return true;
    if (is_any(meaning(row), {Column::date, Column::game, Column::round, Column::player, Column::category}))
      return false;
    int marks = 0;
    int words = 0;
    int counted = 0;  // as the games are, in 1, 2, 3
    for (int column = labels_at_ + 1; column < end(row); ++column) {
      const Cell& cell = cells_.at(row, column);
      marks += cell.is_score() || (cell.is(Cell::Kind::tick) && !is_at_top) ? 1 : 0;
      words += cell.is(Cell::Kind::word) ? 1 : 0;
      counted += cell.is(Cell::Kind::number) && cell.number == counted + 1 ? 1 : 0;
    }
    // A name may head the numbers of that player's games, straight above the first box.
    const bool is_above_boxes =
        row + 1 < cells_.rows() && (meaning(row + 1) == Meaning(0) || label(row + 1).text == "1");
    if (marks == counted && counted > 1 && is_above_boxes && !meaning(row)) return false;
    // A game may be named after one of its boxes, which then makes a title.
    if (is_box(meaning(row))) return marks > counted;
    if (label(row).is_blank()) return !is_at_top && marks > counted && words == 0;
    return marks > 0 && !label(row).is(Cell::Kind::date);
  }

  // The cell of a row for a column. One may serve those to its right, as a merged one does.
  [[nodiscard]] const Cell& merged_cell(int row, int column) const {
    while (column > labels_at_ + 1 && cells_.at(row, column).is_blank()) --column;
    return cells_.at(row, column);
  }

  // What a row above the boxes tells of each column: its date, its game or its player.
  [[nodiscard]] std::optional<Column> role_of(int row) const {
    const auto named = meaning(row);
    if (is_any(named, {Column::date, Column::game, Column::player})) return std::get<Column>(*named);
    // The corner above the boxes often holds the name of the game, which is that of a box too.
    if (named && !is_box(named) &&
        !is_any(named, {Column::category, Column::round, Column::upper, Column::die}))
      return std::nullopt;
    std::optional<Column> role;
    for (int column = labels_at_ + 1; column < end(row); ++column) {
      const Cell& cell = cells_.at(row, column);
      if (cell.is(Cell::Kind::date)) return Column::date;
      if (Labels::numbers_a_game(cell.text)) return Column::game;
      if (!cell.is_blank()) role = Column::player;
    }
    // Below a block, a row under a label that has not headed names before is a remark on that block.
    const bool may_head = names_ < 0 || named || label(row).is_blank() || &label(row) == &label(names_) ||
                          label(row).text.find_first_of("0123456789") != std::string::npos;
    return may_head ? role : std::nullopt;
  }

  // A block with no names of its own has those of the one before.
  void read_heads(const std::vector<int>& above) {
    std::vector<int> dates;
    int games = -1;
    int names = -1;
    whole_.game.clear();
    for (const int row : above) {
      const auto role = role_of(row);
      const bool is_title = read_title(label(row).text, labels_, whole_) && !label(row).text.ends_with(':');
      if (role == Column::player && names >= 0 && meaning(names) != Meaning(Column::player))
        layout_.left_out.push_back(row_left_out(cells_, names));
      if (role == Column::date && !has_dates_below_) dates.push_back(row);
      if (role == Column::game) games = row;
      if (role == Column::player) names = row;
      if (!role && !is_title && !read_title(cells_.text(row), labels_, whole_)) leave_out(row);
    }
    if (names >= 0) names_ = names;
    // On one player's pad, the name may stand in the corner beside the games.
    if (games >= 0 && label(games).is(Cell::Kind::word) && !meaning(games) &&
        (whole_.player.empty() || has_name_in_corner_)) {
      whole_.player = label(games).text;
      has_name_in_corner_ = true;
    }
    if (!dates.empty() || !whole_.date.empty()) dates_ = dates;
    if (games >= 0 || !above.empty()) games_ = games;
  }

  void add_block(const std::vector<int>& above, const std::vector<int>& rows) {
    read_heads(above);
    for (int row = rows.back() + 1; has_dates_below_ && row < cells_.rows() && !is_box(meaning(row)); ++row) {
      if (meaning(row) == Meaning(Column::date)) dates_ = {row};
    }
    if (!above.empty()) headings_ = above.back();
    std::vector<Field> fields;
    int width = 0;
    for (const int row : rows) {
      const std::string name =
          label(row).is_blank() ? '[' + std::to_string(fields.size() + 1) + ']' : label(row).text;
      fields.push_back({name, row, labels_.meaning(name)});
      width = std::max(width, end(row));
    }
    const std::string owner = read_margin(rows);
    std::vector<Slip> slips;
    ++layout_.blocks;
    for (int column = labels_at_ + 1; column < width; ++column) {
      Slip& slip = slips.emplace_back(slip_at({rows[0], column}));
      if (!owner.empty()) std::tie(slip.player, slip.block) = std::pair(owner, 0);
    }
    part_names_from_games(slips);
    Grid& grid = layout_.grid_for(std::move(fields));
    for (Slip& slip : slips) {
      std::vector<Spot> spots;
      spots.reserve(rows.size());
      for (const int row : rows) spots.push_back({row, slip.first.column});
      layout_.add(cells_, grid, std::move(slip), spots);
    }
  }

  // The date may have a column of its own before the labels, and so may the block's one player, who is given.
  std::string read_margin(const std::vector<int>& rows) {
    std::string owner;
    for (int column = 0; column < labels_at_; ++column) {
      const Cell& cell = cells_.at(rows[0], column);
      if (cell.is(Cell::Kind::date)) whole_.date = cell.text;
      if (labels_.meaning(cells_.at(headings_, column).text) == Meaning(Column::player)) owner = cell.text;
    }
    return owner;
  }

  [[nodiscard]] Slip slip_at(Spot first) const {
    Slip slip = whole_;
    slip.first = first;
    bool has_own_game = games_ >= 0 && !cells_.at(games_, first.column).is_blank();
    if (!dates_.empty()) slip.date.clear();
    for (const int row : dates_) {
      slip.date.append(slip.date.empty() ? "" : " ").append(merged_cell(row, first.column).text);
      has_own_game = has_own_game || !cells_.at(row, first.column).is_blank();
    }
    if (games_ >= 0) slip.game = merged_cell(games_, first.column).text;
    // A printed pad has one player's games side by side, and another player's pad has the same games.
    const bool is_pad = has_own_game && (names_ < 0 || cells_.at(names_, first.column + 1).is_blank() ||
                                         cells_.at(names_, first.column).is_blank());
    if (names_ >= 0)
      slip.player = (is_pad ? merged_cell(names_, first.column) : cells_.at(names_, first.column)).text;
    slip.block = games_ >= 0 || !dates_.empty() ? 0 : layout_.blocks;
    return slip;
  }

  const Cells& cells_;
  const Labels& labels_;
  int labels_at_;
  int end_;
  Layout& layout_;
  Slip whole_;  // what the titles say of a whole block
  int headings_ = -1;
  int names_ = -1;
  int games_ = -1;
  std::vector<int> dates_;
  bool has_dates_below_ = false;
  bool has_name_in_corner_ = false;
};

}  // namespace

Layout column_for_each_card(const Cells& cells, const Labels& labels) {
  Layout layout;
  layout.has_cards_in_columns = true;
  const std::vector<int> columns = label_columns(cells, labels);
  for (std::size_t index = 0; index < columns.size(); ++index)
    PaperLayout(cells, labels, columns[index], index + 1 < columns.size() ? columns[index + 1] : no_end,
                layout)
        .read();
  return layout;
}

}  // namespace rollwise::impl::scores
