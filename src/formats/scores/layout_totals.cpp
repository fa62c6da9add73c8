// Totals alone: a column for each player, or a row for each total.

#include <array>
#include <numeric>
#include <span>

#include "formats/scores/list.hpp"

namespace rollwise::impl::scores {

namespace {

// Whether a column is made of others: the sum, the best or the mean of a row, or a running total.
bool is_derived(const ListColumn& column, const std::vector<const ListColumn*>& before) {
  const std::size_t rows = column.numbers.size();
  std::array<std::size_t, 4> matches{};
  for (std::size_t row = 0; row < rows && before.size() > 1; ++row) {
    std::vector<int> others;
    others.reserve(before.size());
    for (const ListColumn* other : before)
      others.push_back(other->numbers.size() == rows ? other->numbers[row] : 0);
    const std::int64_t sum = std::accumulate(others.begin(), others.end(), std::int64_t{0});
    const auto [least, most] = std::minmax_element(others.begin(), others.end());
    const std::array<std::int64_t, 4> made{sum, *most, *least, std::int64_t{*most} - *least};
    for (std::size_t way = 0; way < made.size(); ++way)
      matches[way] += made[way] == column.numbers[row] ? 1 : 0;
  }
  const auto runs_up = [&](const ListColumn* other) {
    std::int64_t sum = 0;
    return std::equal(column.numbers.begin(), column.numbers.end(), other->numbers.begin(),
                      other->numbers.end(), [&](int own, int part) { return own == (sum += part); });
  };
  return rows > 1 && (std::find(matches.begin(), matches.end(), rows) != matches.end() ||
                      std::any_of(before.begin(), before.end(), runs_up));
}

// The columns whose numbers are mostly such as a whole card makes: a fifth of what its boxes can hold, or
// more.
std::vector<const ListColumn*> columns_of_totals(const List& list) {
  const CardRules& rules = list.labels.rules();
  int most = 0;
  for (int box = 0; box < rules.box_count(); ++box)
    most += rules.weight(box) * rules.possible_points(box).back();
  std::vector<const ListColumn*> found;
  for (const ListColumn& column : list.columns) {
    const auto likely = std::count_if(column.numbers.begin(), column.numbers.end(), [&](int number) {
      return 5 * std::int64_t{number} >= most && number <= rules.most_total();
    });
    const bool may_hold = !column.meaning || is_box(column.meaning) ||
                          is_any(column.meaning, {Column::score, Column::sum, Column::total, Column::player});
    // A player who often misses a game has a word such as "away" in many rows.
    const bool has_numbers =
        column.is_numeric() || (!column.numbers.empty() && column.distinct_words.size() <= 2);
    if (may_hold && has_numbers && 2 * likely >= std::ssize(column.numbers) && !is_derived(column, found))
      found.push_back(&column);
  }
  return found;
}

bool is_named(const ListColumn* column) {
  return is_any(column->meaning, {Column::score, Column::sum, Column::total});
}

// The columns that name the players of these totals. There are none where the totals' headings do.
std::vector<const ListColumn*> columns_of_names(const List& list,
                                                const std::vector<const ListColumn*>& totals,
                                                bool has_games_across) {
  auto names = list.all(
      [](const ListColumn& column) { return column.is_wordy() && is_any(column.meaning, {Column::player}); });
  if (!names.empty()) return names;
  if (has_games_across || totals.size() == 1 || std::all_of(totals.begin(), totals.end(), is_named)) {
    names = list.all([](const ListColumn& column) { return column.is_wordy() && !column.meaning; });
    names.resize(std::min(names.size(), has_games_across ? 1 : totals.size()));
    if (names.size() == totals.size() || has_games_across || totals.size() == 1) return names;
  }
  // Under "Winner" and "Loser" stand the same names, where results are single letters or words such as "won".
  auto sides = list.all([](const ListColumn& column) { return column.is_wordy() && !column.tells_when(); });
  const auto is_on_both_sides = [&](const Cell* word) {
    return word->text.size() > 1 && !list.labels.meaning(word->text) &&
           sides[1]->distinct_words.contains(word);
  };
  const auto is_result = [&](const Cell* word) { return list.labels.meaning(word->text).has_value(); };
  const bool are_sides =
      sides.size() == totals.size() &&
      std::any_of(sides[0]->distinct_words.begin(), sides[0]->distinct_words.end(), is_on_both_sides) &&
      std::none_of(sides[0]->distinct_words.begin(), sides[0]->distinct_words.end(), is_result);
  return are_sides ? sides : names;
}

// "Red" of "Red score".
std::string player_of(const std::string& heading, const Labels& labels) {
  const std::size_t at = heading.find_last_of(" _");
  const bool has_suffix =
      at != std::string::npos && is_any(labels.meaning(heading.substr(at + 1)), {Column::score, Column::sum});
  return has_suffix ? heading.substr(0, at) : heading;
}

// A table of standings may stand beside the games, past an empty column.
void ignore_side_table(List& list) {
  auto& columns = list.columns;
  const auto is_gap = [&](const ListColumn& one) {
    return one.filled == 0 && list.cells.at(list.first - 1, one.index).is_blank();
  };
  const auto gap =
      std::find_if(std::find_if(columns.begin(), columns.end(), std::mem_fn(&ListColumn::is_numeric)),
                   columns.end(), is_gap);
  const bool is_table = std::any_of(gap, columns.end(), std::mem_fn(&ListColumn::is_wordy)) &&
                        std::none_of(columns.begin(), gap, std::mem_fn(&ListColumn::is_wordy));
  if (is_table) columns.erase(gap, columns.end());
}

// Beside one name and total a row, small numbers that each stand in two rows or more count the rounds or the
// tables.
void find_numbers_of_games(List& list, const ListColumn& total) {
  for (ListColumn& column : list.columns) {
    if (&column == &total || !column.is_numeric() ||
        (column.meaning && column.meaning != Meaning(Column::round)))
      continue;
    const std::vector<int>& numbers = column.numbers;
    bool is_in_runs =
        std::adjacent_find(numbers.begin(), numbers.end(), std::not_equal_to()) != numbers.end();
    for (std::size_t at = 0; at < numbers.size(); ++at)
      is_in_runs = is_in_runs && ((at > 0 && numbers[at - 1] == numbers[at]) ||
                                  (at + 1 < numbers.size() && numbers[at + 1] == numbers[at]));
    if (is_in_runs) column.meaning = Column::game;
  }
}

// Gives the column that names another player in every row, if there is one. Each pair then has a game to
// itself.
const ListColumn* column_of_opponents(const List& list, const ListColumn& names) {
  for (const ListColumn& column : list.columns) {
    int row = list.first;
    const int others = count_down(list.cells, {row, column.index}, [&](const Cell& cell) {
      return &cell != &list.cells.at(row++, names.index) && names.distinct_words.contains(&cell);
    });
    if (others > 0 && others == names.words && !column.meaning) return &column;
  }
  return nullptr;
}

// One of the totals in a row, and whose it is where a heading says that.
struct TotalSeat {
  int column;
  std::string player;
};

// Gives the seats under a row that heads the sheet anew, as one does when the players change.
std::vector<TotalSeat> seats_under(const List& list, int row, int first_column) {
  std::vector<TotalSeat> seats;
  for (int column = first_column; column < list.cells.width(row); ++column) {
    const Cell& name = list.cells.at(row, column);
    const auto meaning = list.labels.meaning(name.text);
    if (name.is_text() && (!meaning || is_box(meaning)))
      seats.push_back({column, player_of(name.text, list.labels)});
  }
  return seats;
}

// What the columns of a sheet of totals are for.
struct TotalColumns {
  std::vector<const ListColumn*> totals;
  std::vector<const ListColumn*> names;
  const ListColumn* opponents;
  bool has_games_across;
};

// Adds to what a row says of all its totals: whose one of them is, and of which game.
Slip slip_of_total(const List& list, const TotalColumns& columns, Slip slip, std::size_t seat) {
  const auto [row, column] = slip.first;
  const Cells& cells = list.cells;
  if (!columns.names.empty())
    slip.player = cells.at(row, columns.names[columns.has_games_across ? 0 : seat]->index).text;
  if (columns.has_games_across) {
    const Cell& heading = cells.at(list.first - 1, column);
    (heading.is(Cell::Kind::date) ? slip.date : slip.game) = heading.text;
    slip.block = column;
  }
  if (columns.opponents != nullptr) {
    const auto [one, other] = std::minmax(slip.player, cells.at(row, columns.opponents->index).text);
    slip.game.append(one).append(", ").append(other);
  }
  return slip;
}

void add_rows(List& list, const TotalColumns& columns, Layout& layout) {
  const Cells& cells = list.cells;
  const ListColumn& first = *columns.totals[0];
  Grid& grid = layout.grid_for({{first.heading, list.first - 1, Column::total}});
  std::vector<TotalSeat> first_seats;
  first_seats.reserve(columns.totals.size());
  for (const ListColumn* column : columns.totals)
    first_seats.push_back({column->index, is_named(column) ? "" : player_of(column->heading, list.labels)});
  std::vector<TotalSeat> seats = first_seats;
  Slip slip;
  for (int row = list.first; row < cells.rows(); ++row) {
    slip.gaps += cells.follows_gap(row) ? 1 : 0;
    if (cells.at(row, first.index).is_text() && list.repeats_headings(row)) {
      seats = first_seats;
      continue;
    }
    const bool may_head = columns.names.empty() && !is_named(&first) && !cells.at(row, 0).is_blank() &&
                          &cells.at(row, 0) == &cells.at(list.first - 1, 0);
    if (auto next = may_head ? seats_under(list, row, first.index) : std::vector<TotalSeat>();
        !next.empty()) {
      seats = std::move(next);
      continue;
    }
    list.read_when(row, slip);
    slip.block = seats.size() > 1 ? row + 1 : 0;
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      slip.first = {row, seats[seat].column};
      slip.player = seats[seat].player;
      layout.add(cells, grid, slip_of_total(list, columns, slip, seat), {slip.first});
    }
  }
}

}  // namespace

Layout totals_alone(const Cells& cells, const Labels& labels) {
  List list(cells, labels);
  const std::vector<ListColumn> every_column = list.columns;
  ignore_side_table(list);
  std::vector<const ListColumn*> totals = columns_of_totals(list);
  const std::size_t numeric = list.all(std::mem_fn(&ListColumn::is_numeric)).size();
  // Beside each total may stand a place, and a few numbers more beside them all. A sheet with others has
  // boxes.
  if (totals.empty() || numeric > 4 + 2 * totals.size() || !list.headed({Column::category}).empty())
    return {};
  const auto is_game = [](const ListColumn* column) {
    return Labels::numbers_a_game(column->heading) || cell_of(column->heading).is(Cell::Kind::date);
  };
  const bool has_games_across = std::any_of(totals.begin(), totals.end(), is_game);
  if (has_games_across) std::erase_if(totals, std::not_fn(is_game));
  const std::vector<const ListColumn*> names = columns_of_names(list, totals, has_games_across);
  // Of several sums beside one name, the card's total is the last that is called so.
  if (!has_games_across && names.size() == 1 && totals.size() > 1) {
    std::erase_if(totals, std::not_fn(is_named));
    if (totals.empty()) return {};
    totals = {*std::max_element(totals.begin(), totals.end(), [](const ListColumn* a, const ListColumn* b) {
      return a->meaning <= b->meaning;
    })};
  }
  if (names.empty() && !std::all_of(totals.begin(), totals.end(), is_named)) std::erase_if(totals, is_named);
  if (has_games_across ? names.size() != 1 : !names.empty() && names.size() != totals.size()) return {};
  // Any list has words and numbers. One of scores says so, or has some name twice.
  if (totals.size() == 1 && !is_named(totals[0]) && !names.empty() && !names[0]->meaning &&
      std::ssize(names[0]->distinct_words) == names[0]->words)
    return {};

  Layout layout;
  // With no dates, the first column may say which game a row is, or that it is none.
  const bool has_titles =
      names.empty() && totals[0]->index > 0 && !list.columns[0].meaning && !list.columns[0].tells_when();
  if (has_titles) list.columns[0].meaning = Column::game;
  std::vector<const ListColumn*> used = totals;
  used.insert(used.end(), names.begin(), names.end());
  const bool is_one_a_row = names.size() == 1 && !has_games_across;
  if (is_one_a_row) find_numbers_of_games(list, *totals[0]);
  const ListColumn* opponents = is_one_a_row ? column_of_opponents(list, *names[0]) : nullptr;
  used.push_back(opponents);
  list.leave_out_all_but(used, layout);
  for (const ListColumn& column : std::span(every_column).subspan(list.columns.size())) {
    if (column.filled > 0) layout.left_out.push_back(column_left_out(cells, list.first - 1, column.heading));
  }
  add_rows(list, {totals, names, opponents, has_games_across}, layout);
  return layout;
}

}  // namespace rollwise::impl::scores
