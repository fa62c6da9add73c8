#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "platform/text_input.hpp"

namespace rollwise::impl::scores {

struct Cell {
  // A `cross` is a struck box on some sheets and a tick on others.
  enum class Kind : std::uint8_t { blank, number, fraction, strike, cross, tick, date, word };

  std::string text;
  Kind kind = Kind::blank;
  int number = 0;  // or how many crosses or ticks there are

  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_blank() const { return is(Kind::blank); }
  [[nodiscard]] bool is_score() const { return is(Kind::number) || is(Kind::strike) || is(Kind::cross); }
  // A player or a box may be called "Y" or "X".
  [[nodiscard]] bool is_text() const { return is(Kind::word) || is(Kind::tick) || is(Kind::cross); }
  // As against a tick, in a checkbox or a form.
  [[nodiscard]] bool is_no() const;
  [[nodiscard]] int points() const { return is(Kind::number) ? number : 0; }
};

Cell cell_of(std::string text);

// Where a cell stands. The default is nowhere, and holds a blank.
struct Spot {
  int row = -1;
  int column = 0;
};

// The first step in reading a score sheet: its rows that are not blank, cut into cells.
class Cells {
 public:
  // Fails if the input is not text in UTF-8 or UTF-16, or is past a limit.
  explicit Cells(TextInput input);
  // Makes a sheet of rows that stand for lines of that file.
  struct Line {
    std::vector<std::string> texts;
    int number = 0;
  };
  Cells(std::string file, std::vector<Line> lines);

  [[nodiscard]] int rows() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int width(int row) const { return row < 0 ? 0 : rows_[row].width; }
  // Equal texts are one and the same cell.
  [[nodiscard]] const Cell& at(int row, int column) const {
    return distinct_[column >= width(row) ? 0 : cells_[rows_[row].start + column]];
  }
  [[nodiscard]] const Cell& at(Spot spot) const { return at(spot.row, spot.column); }
  [[nodiscard]] Place place(int row) const { return {file_, row < 0 ? 0 : rows_[row].line}; }
  [[nodiscard]] bool follows_gap(int row) const { return rows_[row].follows_gap; }

  // How many cells of the row pass the test.
  [[nodiscard]] int count(int row, const auto& test) const {
    int passed = 0;
    for (int column = 0; column < width(row); ++column) passed += test(at(row, column)) ? 1 : 0;
    return passed;
  }
  // The filled cells of the row, with commas between.
  [[nodiscard]] std::string text(int row) const;

  void keep_rows(int most) { rows_.resize(std::min(rows(), most)); }

 private:
  struct Row {
    std::size_t start = 0;
    int width = 0;
    int line = 0;
    bool follows_gap = false;
  };

  using Known = std::unordered_map<std::string, std::uint32_t>;

  void add_row(Line line, bool follows_gap, Known& known);

  std::string file_;
  std::deque<Cell> distinct_{Cell{}};
  std::vector<std::uint32_t> cells_;
  std::vector<Row> rows_;
};

}  // namespace rollwise::impl::scores
