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

// For one set of open upper boxes: the upper sums that can arise, merged where their futures are the same.
//
// Two sums are alike if the open boxes can make no total that passes a milestone from one and not from the
// other. So a bonus already earned and one out of reach are one class, which the highest threshold stands
// for. Filling a box keeps alike sums alike, since its points plus a total of the other boxes is a total of
// these.
class UpperClasses {
 public:
  struct Class {
    int sum;  // one that stands for all
    // The upper points and bonus gained since the start, over the sums of the class.
    int least_gained;
    int most_gained;
  };

  // `open` is what is left of the upper boxes that were open at `start`.
  UpperClasses(const CardRules& rules, CardState start, BoxSet open);

  [[nodiscard]] const std::vector<Class>& classes() const { return classes_; }
  [[nodiscard]] std::size_t width() const { return width_; }
  // -1 for a sum like none that can arise.
  [[nodiscard]] int class_of(int capped_sum) const { return class_of_[capped_sum]; }

 private:
  std::vector<Class> classes_;
  std::vector<std::int16_t> class_of_;
  std::size_t width_ = 0;
};

}  // namespace rollwise::impl
