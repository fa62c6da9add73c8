#pragma once

#include <cstdint>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// For one set of open upper boxes: the upper sums that can arise, merged where their futures are the same.
//
// Two sums are alike if the open boxes can make no total that earns the bonus from one and not from the
// other. So a bonus already earned and one out of reach are one class, which the threshold stands for.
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
  // -1 for a sum like none that can arise.
  [[nodiscard]] int class_of(int capped_sum) const { return class_of_[capped_sum]; }

 private:
  std::vector<Class> classes_;
  std::vector<std::int16_t> class_of_;
};

}  // namespace rollwise::impl
