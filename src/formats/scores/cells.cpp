#include "formats/scores/cells.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <map>
#include <span>
#include <unordered_map>

#include "formats/csv/csv_cells.hpp"
#include "formats/scores/dates.hpp"
#include "formats/words/column_words.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl::scores {

namespace {

constexpr std::size_t longest_row = std::size_t{1} << 20;
constexpr std::int64_t most_lines = 25'000'000;
// These lines settle the delimiter, and a quoted cell has to end within so many.
constexpr std::size_t lines_in_view = 200;

// How many marks there are, if the text is nothing else.
int marks_in(std::string_view text, std::initializer_list<std::string_view> marks) {
  int count = 0;
  while (!(text = trim(text)).empty()) {
    const auto* mark =
        std::find_if(marks.begin(), marks.end(), [&](std::string_view one) { return text.starts_with(one); });
    if (mark == marks.end()) return 0;
    text.remove_prefix(mark->size());
    if (text.starts_with("\uFE0F")) text.remove_prefix(3);  // An emoji's colour is a character of its own.
    ++count;
  }
  return count;
}

bool is_ditto(std::string_view text) {
  return text == "\"" || text == "''" || text == "〃" || text == "”" || text == "“" || text == "ditto";
}

// A comment, or a line drawn under the headings. "# 2" numbers a game.
bool says_nothing(std::string_view line) {
  const bool is_comment = line.starts_with("# ") && line.find_first_of("0123456789") != 2;
  return is_comment || line.starts_with("sep=") ||
         line.find_first_not_of("-=_:+|,;\t ") == std::string_view::npos;
}

// R numbers the rows in a first column, and leaves its heading out, so that the others stand one place to the
// left.
bool lacks_heading_of_row_numbers(const Cells& cells) {
  if (cells.rows() < 2 || cells.width(1) != cells.width(0) + 1 || cells.at(1, 0).text != "1") return false;
  const auto first = column_named(cells.at(0, 0).text);
  return (first == Column::date && cells.at(1, 1).is(Cell::Kind::date)) ||
         (first == Column::player && cells.at(1, 1).is(Cell::Kind::word));
}

// Cuts lines into rows. It looks ahead, since only what follows a quote tells whether it opens a cell.
class RowReader {
 public:
  explicit RowReader(TextInput input) : reader_(std::move(input), longest_row) {
    look_ahead();
    // The delimiter is the one that cuts the most cells from lines of one length.
    for (std::size_t most = 0; const char delimiter : {',', ';', '\t', '|'}) {
      std::map<std::size_t, std::size_t> cuts;
      for (const std::string& line : ahead_) {
        const std::size_t width = says_nothing(line) ? 1 : split_cells(line, delimiter).size();
        cuts[width] += width - 1;
        if (cuts[width] > most)
          std::tie(most, delimiter_, usual_width_) = std::tie(cuts[width], delimiter, width);
      }
    }
  }

  [[nodiscard]] bool has_ended() const { return ahead_.empty(); }
  [[nodiscard]] int line() const { return static_cast<int>(reader_.place().line - std::ssize(ahead_)) + 1; }

  std::vector<std::string> next() {
    std::string row = std::move(ahead_.front());
    ahead_.pop_front();
    std::vector<std::string> cells;
    if (!says_nothing(row)) {
      const bool is_stray = leaves_quote_open(row, delimiter_) && !join_to_closing_quote(row);
      cells = split_cells(row, delimiter_, is_stray ? Quotes::are_text : Quotes::enclose);
      // Two ditto marks in one row look like a pair of quotes.
      if (cells.size() < usual_width_ && row.find('"') != std::string::npos) {
        auto plain = split_cells(row, delimiter_, Quotes::are_text);
        if (std::count(plain.begin(), plain.end(), "\"") == std::count(row.begin(), row.end(), '"'))
          cells = std::move(plain);
      }
      for (std::string& cell : cells) {
        if (is_stray && cell.size() > 1 && cell[0] == '"') cell.erase(0, 1);
      }
    }
    look_ahead();
    return cells;
  }

 private:
  void look_ahead() {
    while (ahead_.size() < lines_in_view) {
      const auto line = reader_.next();
      if (!line) return;
      if (reader_.place().line > most_lines) fail(reader_.place(), "stats.too-many-lines", most_lines);
      if (line->find('\0') != std::string_view::npos) fail(Place{reader_.place().file}, "stats.not-text");
      if (!is_utf8(*line)) fail(reader_.place(), "stats.encoding");
      ahead_.emplace_back(*line);
    }
  }

  // False if the quote is never closed, or would swallow a row of scores.
  bool join_to_closing_quote(std::string& row) {
    std::string joined = row;
    for (auto line = ahead_.begin(); line != ahead_.end() && joined.size() < longest_row; ++line) {
      joined.append(1, '\n').append(*line);
      if (line->find('"') == std::string::npos || leaves_quote_open(joined, delimiter_)) continue;
      for (const std::string& cell : split_cells(joined, delimiter_)) {
        const auto inner = split_cells(cell, delimiter_, Quotes::are_text);
        const bool has_number = std::any_of(
            inner.begin(), inner.end(), [](const std::string& one) { return whole_number(one).has_value(); });
        if (has_number && 2 * inner.size() > usual_width_ && cell.size() > 1 && inner.size() > 2)
          return false;
      }
      std::replace(joined.begin(), joined.end(), '\n', ' ');
      row = std::move(joined);
      ahead_.erase(ahead_.begin(), line + 1);
      return true;
    }
    return false;
  }

  LineReader reader_;
  std::deque<std::string> ahead_;
  char delimiter_ = ',';
  std::size_t usual_width_ = 1;
};

}  // namespace

bool Cell::is_no() const {
  if (!is(Kind::word)) return false;
  const std::string word = folded(text);
  return word == "no" || word == "n" || word == "false";
}

Cell cell_of(std::string text) {
  using Kind = Cell::Kind;
  const std::string plain = folded(text);
  const auto made = [&](Kind kind, std::int64_t number = 0) {
    return Cell{std::move(text), kind,
                static_cast<int>(std::clamp<std::int64_t>(number, -1'000'000'000, 1'000'000'000))};
  };
  // Programs for statistics have words for a blank.
  if (plain.empty() || text == "NA" || plain == "n/a" || plain == "null") return made(Kind::blank);
  // Programs write -1 for a struck box, and a spreadsheet may write 25 as 25.0 or 25,0.
  if (plain == "-1" || marks_in(plain, {"-", "/", "\\", "–", "—"}) > 0) return made(Kind::strike);
  if (is_epoch_time(plain)) return made(Kind::date);
  // A star marks a winning total. Beside a box's points it could stand for an extra, so there it stays in
  // doubt.
  constexpr int most_in_a_box = 60;
  if (const auto total = whole_number(trim(std::string_view(plain).substr(0, plain.size() - 1)));
      plain.ends_with('*') && total > most_in_a_box)
    return made(Kind::number, total.value_or(0));
  const std::size_t point = std::min(plain.find_first_of(".,"), plain.size());
  const std::string decimals = plain.substr(std::min(point + 1, plain.size()));
  if (const auto whole = whole_number(plain.substr(0, point));
      whole && (decimals.empty() || whole_number(decimals))) {
    const bool is_whole = decimals.size() < 3 && decimals.find_first_not_of('0') == std::string::npos;
    return made(is_whole ? Kind::number : Kind::fraction, *whole);
  }
  // A cell in the scientific format shows 25 as 2.5E+01.
  char* end = nullptr;
  if (const double value = plain.find("e+") == std::string::npos ? -1 : std::strtod(plain.c_str(), &end);
      value >= 0 && value < 1e9 && *end == '\0')
    return made(value == std::floor(value) ? Kind::number : Kind::fraction, static_cast<int>(value));
  if (const int crosses = marks_in(plain, {"x", "×", "✗", "✘", "❌"})) return made(Kind::cross, crosses);
  if (const int ticks = marks_in(plain, {"✓", "✔", "✅", "☑", "√", "*", "yes", "true", "y", "v"}))
    return made(Kind::tick, ticks);
  return made(looks_like_date(plain) ? Kind::date : Kind::word);
}

void Cells::add_row(Line line, bool follows_gap, Known& known) {
  std::vector<std::string>& texts = line.texts;
  while (!texts.empty() && texts.back().empty()) texts.pop_back();
  if (!texts.empty())
    rows_.push_back({cells_.size(), static_cast<int>(texts.size()), line.number, follows_gap});
  for (int column = 0; std::string & text : texts) {
    // In a row of dates a ditto mark repeats the cell before it, and elsewhere the one above.
    if (is_ditto(text) && column > 1 && column_named(at(rows() - 1, 0).text) == Column::date)
      text = at(rows() - 1, column - 1).text;
    if (is_ditto(text) && rows() > 1) text = at(rows() - 2, column).text;
    const auto [cell, is_new] = known.try_emplace(text, static_cast<std::uint32_t>(distinct_.size()));
    if (is_new) distinct_.push_back(cell_of(std::move(text)));
    cells_.push_back(cell->second);
    ++column;
  }
}

Cells::Cells(std::string file, std::vector<Line> lines) : file_(std::move(file)) {
  Known known{{"", 0}};
  for (Line& line : lines) add_row(std::move(line), false, known);
}

Cells::Cells(TextInput input) : file_(input.name()) {
  Known known{{"", 0}};
  bool follows_gap = false;
  for (RowReader reader(std::move(input)); !reader.has_ended();) {
    const int line = reader.line();
    const int rows_before = rows();
    add_row({reader.next(), line}, follows_gap, known);
    follows_gap = rows() == rows_before;
  }
  if (lacks_heading_of_row_numbers(*this)) {
    cells_.insert(cells_.begin(), 0);
    ++rows_[0].width;
    for (Row& row : std::span(rows_).subspan(1)) ++row.start;
  }
}

std::string Cells::text(int row) const {
  std::string text;
  for (int column = 0; column < width(row); ++column) {
    if (!at(row, column).is_blank()) text.append(text.empty() ? "" : ", ").append(at(row, column).text);
  }
  return text;
}

}  // namespace rollwise::impl::scores
