#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// Solvers take several positions at once, one to a vector lane. Rows of lanes are padded to a multiple of
// this.
inline constexpr std::size_t lane_step = 4;

constexpr std::size_t padded_lanes(std::size_t lanes) {
  return (lanes + lane_step - 1) / lane_step * lane_step;
}

// The scores from `first` to `last`, both included.
struct ScoreRange {
  int first = 0;
  int last = -1;

  [[nodiscard]] std::size_t size() const {
    return last < first ? 0 : static_cast<std::size_t>(last - first + 1);
  }
  [[nodiscard]] bool contains(int score) const { return score >= first && score <= last; }
  // Gives the sums of a score from each.
  ScoreRange operator+(ScoreRange other) const { return {first + other.first, last + other.last}; }
  ScoreRange operator*(int factor) const { return {first * factor, last * factor}; }
};

// Lists the upper sums that can arise with one set of open upper boxes, merged where their futures are alike.
//
// Two sums are alike if the open boxes can make no total that passes a milestone from one and not from the
// other. So a bonus already earned and one out of reach are one class, which the highest threshold stands
// for. Filling a box keeps alike sums alike, since its points plus a total of the other boxes is a total of
// these.
class UpperClasses {
 public:
  struct Class {
    int sum;            // This one stands for all.
    ScoreRange gained;  // The sums of the class gained so many upper points and bonus since the start.
  };

  // `open` is what is left of the upper boxes that were open at `start`.
  UpperClasses(const CardRules& rules, const ColumnState& start, BoxSet open);

  [[nodiscard]] const std::vector<Class>& classes() const { return classes_; }
  // Gives -1 for a sum like none that can arise.
  [[nodiscard]] int class_of(int capped_sum) const { return class_of_[capped_sum]; }

 private:
  std::vector<Class> classes_;
  std::vector<std::int16_t> class_of_;
};

}  // namespace rollwise::impl
