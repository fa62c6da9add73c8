#pragma once

#include <array>
#include <vector>

#include "core/model/open_sets.hpp"
#include "solve/turn/turn_graph.hpp"

namespace rollwise::impl {

// Guesses from the rules alone what a column has still to bring, before it is multiplied. Each open box is
// taken to get, whatever the others do, what a player makes who wants only that box and has two throws to
// spare. Those stand for the freedom to put a bad roll elsewhere.
class RoughGuess {
 public:
  RoughGuess(const CardRules& rules, const TurnGraph& graph);

  // Gives the usual points of a box, or 0 if it pays nothing itself.
  [[nodiscard]] float points(int row) const { return points_[row]; }
  [[nodiscard]] float bonus(const ColumnState& column) const { return bonuses_[upper_state(column)]; }
  [[nodiscard]] float spread(const ColumnState& column) const;

  // Numbers the column's open upper boxes together with its upper sum.
  [[nodiscard]] std::size_t upper_state(const ColumnState& column) const {
    return std::size_t{upper_sets_.number(column.open)} * (rules_.upper_cap() + 1) + column.upper;
  }
  [[nodiscard]] std::size_t upper_states() const { return bonuses_.size(); }

 private:
  using Chances = std::vector<double>;  // by points

  void guess_bonuses(const std::vector<Chances>& by_row);
  void guess_differences(const Chances& high, const Chances& low);

  const CardRules& rules_;
  OpenSets upper_sets_;
  std::vector<float> points_;
  std::vector<float> bonuses_;
  // These are the mean differences above 0, by which of the high and the low box are open, and then by the
  // difference so far from the lowest up.
  std::array<std::vector<float>, 4> differences_;
  int lowest_difference_ = 0;
  float usual_factor_ = 1;
};

}  // namespace rollwise::impl
