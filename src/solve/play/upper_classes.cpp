#include "solve/play/upper_classes.hpp"

#include <algorithm>

namespace rollwise::impl {

UpperClasses::UpperClasses(const CardRules& rules, CardState start, BoxSet open) {
  const int threshold = rules.bonus().threshold;
  const std::vector<bool> still_possible = rules.possible_totals(open);
  const std::vector<bool> since_start = rules.possible_totals(start.open & rules.upper_boxes() & ~open);

  // By sum: the least total of the open boxes that earns the bonus, or 0 when there is nothing to earn.
  std::vector<int> needed(threshold + 1);
  for (int sum = 0; sum < threshold; ++sum) {
    int total = threshold - sum;
    while (total < std::ssize(still_possible) && !still_possible[total]) ++total;
    needed[sum] = total < std::ssize(still_possible) ? total : 0;
  }

  std::vector<std::int16_t> class_of_need(still_possible.size(), -1);
  for (int points = 0; points < std::ssize(since_start); ++points) {
    if (!since_start[points]) continue;
    const int sum = std::min(start.upper + points, threshold);
    const int gained = points + rules.bonus_for(sum) - rules.bonus_for(start.upper);
    std::int16_t& index = class_of_need[needed[sum]];
    if (index < 0) {
      index = static_cast<std::int16_t>(classes_.size());
      classes_.push_back({needed[sum] == 0 ? threshold : sum, gained, gained});
    }
    classes_[index].most_gained = gained;
  }
  for (const int need : needed) class_of_.push_back(class_of_need[need]);
}

}  // namespace rollwise::impl
