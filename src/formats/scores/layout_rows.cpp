// A row for each card, or for each game with its cards side by side.

#include <map>
#include <set>

#include "core/game/card_game.hpp"
#include "formats/scores/layout.hpp"
#include "platform/sorting.hpp"
#include "platform/text.hpp"

namespace rollwise::impl::scores {

namespace {

// The columns of one of the cards in a row.
struct Seat {
  std::string player;
  std::vector<int> columns;
};

// A heading taken as a player's name and a label.
struct Split {
  std::string name;
  int column;
  std::string label;
};

// Every way to cut each heading in two. The longer name goes first, since "Red" also starts the headings of
// "Red Two".
std::vector<Split> splits_of(const std::vector<std::string>& headings) {
  constexpr std::string_view marks = " _-.:/()[]";
  const auto bare = [&](std::string_view part) {
    const std::size_t start = std::min(part.find_first_not_of(marks), part.size());
    const bool has_bracket = part.find('(', start) < part.find(')', start) && part.ends_with(')');
    return std::string(
        part.substr(start, has_bracket ? part.size() : part.find_last_not_of(marks) + 1 - start));
  };
  std::vector<Split> splits;
  for (int column = 0; const std::string_view heading : headings) {
    for (std::size_t at = heading.find_first_of(marks); at < 100; at = heading.find_first_of(marks, at + 1)) {
      const std::string before = bare(heading.substr(0, at));
      const std::string after = bare(heading.substr(at));
      if (!before.empty() && !after.empty())
        splits.insert(splits.end(), {{before, column, after}, {after, column, before}});
    }
    ++column;
  }
  sort_by_key(splits, [](const Split& split) { return std::pair(split.column, -std::ssize(split.name)); });
  return splits;
}

class RowLayout {
 public:
  RowLayout(const Cells& cells, const Labels& labels)
      : cells_(cells), labels_(labels), boxes_(labels.rules().box_count()) {}

  Layout read() {
    int first = 0;
    const int top = std::min(cells_.rows(), most_title_rows);
    while (first < top && !names_boxes(first)) ++first;
    if (first == top) first = first_wide_row(top);
    if (first == top) return {};
    const bool has_headings =
        names_boxes(first) || 2 * cells_.count(first, std::mem_fn(&Cell::is_score)) <= boxes_ + 1 ||
        2 * cells_.count(first, [](const Cell& cell) { return cell.is(Cell::Kind::word); }) > boxes_;
    // Each box may head a column for each player, with the names in the row below.
    if (names_boxes(first) && first + 1 < cells_.rows() && !names_boxes(first + 1) &&
        cells_.count(first + 1, [](const Cell& cell) { return cell.is(Cell::Kind::word); }) >= 2 * boxes_ &&
        filled(first + 1) > filled(first) + 1)
      boxes_row_ = names_row_ = first++;
    heading_row_ = has_headings ? first : -1;
    read_headings(first);
    for (int row = 0; row < cells_.rows(); ++row) {
      title_.gaps += cells_.follows_gap(row) ? 1 : 0;
      if (row == heading_row_ || (row == names_row_)) continue;
      if (row > first && is_heading_again(row)) {
        ++title_.gaps;
        heading_row_ = row;
        read_headings(row);
      } else if (row >= first && (filled(row) > 2 || cells_.count(row, std::mem_fn(&Cell::is_score)) > 0)) {
        add_row(row);
      } else if (!read_titles(row)) {
        layout_.left_out.push_back(row_left_out(cells_, row));
      }
    }
    return std::move(layout_);
  }

 private:
  [[nodiscard]] int filled(int row) const {
    return cells_.count(row, [](const Cell& cell) { return !cell.is_blank(); });
  }

  [[nodiscard]] bool names_boxes(int row) const {
    return cells_.count(row, [&](const Cell& cell) {
      return cell.is(Cell::Kind::word) && is_box(labels_.meaning(cell.text));
    }) >= labels_.enough_boxes();
  }

  [[nodiscard]] int first_wide_row(int top) const {
    int row = 0;
    while (row < top && filled(row) < boxes_) ++row;
    return row;
  }

  [[nodiscard]] bool is_heading_again(int row) const {
    int same = 0;
    for (int column = 0; heading_row_ >= 0 && column < cells_.width(row); ++column)
      same += cells_.at(row, column).is(Cell::Kind::word) &&
                      &cells_.at(row, column) == &cells_.at(heading_row_, column)
                  ? 1
                  : 0;
    return 2 * same > boxes_ + 1 || names_boxes(row);
  }

  bool read_titles(int row) {
    std::string text = cells_.text(row);
    if (const std::size_t comma = text.find(", "); filled(row) == 2 && labels_.meaning(text.substr(0, comma)))
      text.replace(comma, 1, text[comma - 1] == ':' ? "" : ":");
    return read_title(text, labels_, title_);
  }

  [[nodiscard]] std::string heading_of(int column) const {
    // A heading that is merged down over two rows stands in the upper one.
    const std::string& own = cells_.at(heading_row_, column).text;
    const std::string& above = cells_.at(heading_row_ - 1, column).text;
    if (own.empty() && labels_.meaning(above)) return above;
    if (boxes_row_ < 0 || own.empty() || labels_.meaning(own)) return own;
    while (column > 0 && cells_.at(boxes_row_, column).is_blank()) --column;
    return own + ' ' + cells_.at(boxes_row_, column).text;
  }

  void read_headings(int first) {
    int width = cells_.width(first);
    for (int row = first; row < std::min(cells_.rows(), first + 20); ++row)
      width = std::max(width, cells_.width(row));
    // Past the last heading, a cell is more likely to have slipped there than to be a column of its own.
    if (heading_row_ >= 0 &&
        2 * count_down(cells_, {first + 1, cells_.width(first)}, std::mem_fn(&Cell::is_blank)) >=
            count_down(cells_, {first + 1, 0}, [](const Cell&) { return true; }))
      width = cells_.width(first);
    headings_.clear();
    for (int column = 0; column < width; ++column) headings_.push_back(heading_of(column));
    seats_ = seats_by_name();
    give_seats_their_players();
    if (seats_.empty()) seats_ = seats_by_repeat();
    if (seats_.empty()) seats_.emplace_back();
    std::vector<bool> is_seated(headings_.size());
    for (const Seat& seat : seats_) {
      for (const int column : seat.columns) is_seated[column] = true;
    }
    for (Seat& seat : seats_) {
      for (int column = 0; column < width; ++column) {
        // A sum outside the seats is of them all, and no part of a card.
        const bool is_of_all = seats_.size() > 1 && is_any(labels_.meaning(headings_[column]),
                                                           {Column::sum, Column::total, Column::score});
        if (!is_seated[column] && is_of_all && &seat == seats_.data())
          layout_.left_out.push_back(column_left_out(cells_, heading_row_, headings_[column]));
        if (!is_seated[column] && !is_of_all) seat.columns.push_back(column);
      }
      std::sort(seat.columns.begin(), seat.columns.end());
    }
    grids_.clear();
    for (const Seat& seat : seats_) {
      std::vector<Field> fields;
      for (const int column : seat.columns) {
        const std::string label = headings_[column].empty() ? column_name(column) : headings_[column];
        fields.push_back({label, first, labels_.meaning(label)});
      }
      const Grid& grid = layout_.grid_for(std::move(fields));
      grids_.push_back(&grid - layout_.grids.data());
    }
  }

  // Headings such as "Red Aces" or "Aces (Red)". They lose the name.
  std::vector<Seat> seats_by_name() {
    const std::vector<Split> splits = splits_of(headings_);
    std::map<std::string, Boxes> boxes_of;
    std::map<std::string, std::set<std::string>> labels_of;
    for (const Split& split : splits) {
      labels_of[split.name].insert(split.label);
      if (const auto meaning = labels_.meaning(split.label); is_box(meaning))
        boxes_of[split.name].set(std::get<int>(*meaning));
    }
    // Where the boxes' names are not known, a player's is in a whole card's worth of headings.
    const auto is_name = [&](const std::string& name) {
      return static_cast<int>(boxes_of[name].count()) >= std::max(labels_.enough_boxes(), 2) ||
             std::ssize(labels_of[name]) >= std::max(boxes_, max_card_players + 1);
    };
    std::vector<Seat> seats;
    std::set<std::string> seen;
    int repeats = 0;
    for (int last = -1; const Split& split : splits) {
      if (split.column == last || !is_name(split.name)) continue;
      last = split.column;
      headings_[last] = split.label;
      repeats += seen.insert(folded(split.label)).second ? 0 : 1;
      const std::string name =
          split.name.ends_with("'s") ? split.name.substr(0, split.name.size() - 2) : split.name;
      auto seat =
          std::find_if(seats.begin(), seats.end(), [&](const Seat& one) { return one.player == name; });
      if (seat == seats.end()) seat = seats.insert(seat, {name, {}});
      seat->columns.push_back(last);
    }
    // "Upper Aces" and "Lower Chance" name the sections of one card.
    return repeats >= labels_.enough_boxes() ? seats : std::vector<Seat>();
  }

  // Beside "P1 Aces" and "P2 Aces" may stand a column of names for each seat.
  void give_seats_their_players() {
    std::vector<int> names;
    for (int column = 0; column < std::ssize(headings_); ++column) {
      const auto holds_it = [&](const Seat& seat) {
        return std::count(seat.columns.begin(), seat.columns.end(), column) > 0;
      };
      if (labels_.meaning(headings_[column]) == Meaning(Column::player) &&
          std::none_of(seats_.begin(), seats_.end(), holds_it))
        names.push_back(column);
    }
    for (std::size_t seat = 0; names.size() == seats_.size() && seat < names.size(); ++seat)
      seats_[seat].columns.push_back(names[seat]);
  }

  // The same headings again and again, with each seat's name above them or in a column of its own.
  std::vector<Seat> seats_by_repeat() {
    const int width = static_cast<int>(headings_.size());
    const auto is_same = [&](int a, int b) {
      const auto meaning = labels_.meaning(headings_[a]);
      return headings_[a] == headings_[b] || (meaning && meaning == labels_.meaning(headings_[b]));
    };
    for (int start = 0; heading_row_ >= 0 && start < std::min(width, 20); ++start) {
      for (int period = boxes_; !headings_[start].empty() && start + period + boxes_ <= width && period < 200;
           ++period) {
        int run = 0;
        while (start + period + run < width && is_same(start + run, start + period + run)) ++run;
        if (run < boxes_) continue;
        std::vector<Seat> seats;
        for (int column = start; column < start + period + run; ++column) {
          if ((column - start) % period == 0) seats.emplace_back();
          seats.back().columns.push_back(column);
          if (seats.back().player.empty()) seats.back().player = cells_.at(heading_row_ - 1, column).text;
        }
        if (!seats.back().player.empty()) names_row_ = heading_row_ - 1;
        return seats;
      }
    }
    return {};
  }

  void add_row(int row) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) {
      Slip slip = title_;
      slip.first = {row, static_cast<int>(seat)};
      if (seats_.size() > 1) std::tie(slip.player, slip.block) = std::pair(seats_[seat].player, row + 1);
      for (int column = static_cast<int>(headings_.size()); column < cells_.width(row); ++column) {
        if (cells_.at(row, column).is_score()) slip.stray = {row, column};
      }
      spots_.clear();
      for (const int column : seats_[seat].columns) spots_.push_back({row, column});
      layout_.add(cells_, layout_.grids[grids_[seat]], std::move(slip), spots_);
    }
  }

  const Cells& cells_;
  const Labels& labels_;
  int boxes_;
  int heading_row_ = -1;
  int names_row_ = -1;
  int boxes_row_ = -1;
  std::vector<std::string> headings_;
  std::vector<Seat> seats_;
  std::vector<std::ptrdiff_t> grids_;  // one for each seat
  std::vector<Spot> spots_;
  Slip title_;
  Layout layout_;
};

}  // namespace

Layout row_for_each_card(const Cells& cells, const Labels& labels) {
  return RowLayout(cells, labels).read();
}

}  // namespace rollwise::impl::scores
