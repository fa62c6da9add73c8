#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/finding.hpp"
#include "formats/scores/labels.hpp"

// The second step: which cells belong to one card, and which label each stands under. What the labels mean is
// left to the next step, so a layout needs to know none of them.
namespace rollwise::impl::scores {

// The headings stand within so many rows of the top.
inline constexpr int most_title_rows = 100;
inline constexpr std::size_t most_fields = 250;

// One line of a card: a column, where cards are rows.
struct Field {
  std::string label;
  int row = -1;                  // where the label stands
  std::optional<Meaning> known;  // what it surely means
};

// Cells that may be a card, or else a note or a row of sums. What the sheet says of it elsewhere than in its
// fields, as a name above a column does, is here.
struct Slip {
  Spot first;
  std::string player;
  std::string date;
  std::string game;
  int block = 0;  // Above 0, only slips of one block can be of one game.
  int gaps = 0;   // how many blank rows stand before it
  Spot stray;     // a cell under no heading
};

// Slips that have the same fields.
struct Grid {
  std::vector<Field> fields;
  std::vector<Slip> slips;
  std::vector<Spot> spots;

  [[nodiscard]] Spot spot(int slip, int field) const { return spots[slip * fields.size() + field]; }
};

struct Layout {
  std::vector<Grid> grids;
  std::vector<Finding> left_out;
  bool has_cards_in_columns = false;
  int blocks = 0;

  // The grid with these labels, which is made if it is new.
  Grid& grid_for(std::vector<Field> fields);
  // Fails past the limit of cards.
  void add(const Cells& cells, Grid& grid, Slip slip, const std::vector<Spot>& spots);

 private:
  std::size_t slips_ = 0;
};

Finding row_left_out(const Cells& cells, int row);
Finding column_left_out(const Cells& cells, int row, const std::string& label);

// Each is empty if the sheet cannot be laid out so.
Layout row_for_each_card(const Cells& cells, const Labels& labels);
Layout column_for_each_card(const Cells& cells, const Labels& labels);
Layout row_for_each_box(const Cells& cells, const Labels& labels);
Layout totals_alone(const Cells& cells, const Labels& labels);

// Takes from a title, such as "Game 2", "Date: 2026-10-25" or "Name: Red", what it says of the cards below
// it. False if it says nothing of them.
bool read_title(const std::string& title, const Labels& labels, Slip& below);

// A spreadsheet's name for a column, for one that has no heading: "[C]".
std::string column_name(int column);

// How many of the first rows in a column pass the test, from the row given.
int count_down(const Cells& cells, Spot from, const auto& test) {
  constexpr int rows_to_judge_by = 400;
  int passed = 0;
  for (int row = from.row; row < std::min(cells.rows(), from.row + rows_to_judge_by); ++row)
    passed += test(cells.at(row, from.column)) ? 1 : 0;
  return passed;
}

}  // namespace rollwise::impl::scores
