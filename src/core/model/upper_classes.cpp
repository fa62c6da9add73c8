#include "core/model/upper_classes.hpp"

#include <algorithm>
#include <map>

namespace rollwise::impl {
namespace {

// Gives each sum a number that alike sums share, and that is 0 where there is nothing left to earn.
std::vector<int> futures(const CardRules& rules, BoxSet open) {
  const std::vector<bool> possible = rules.possible_totals(open);
  std::vector<int> future(rules.upper_cap() + 1);
  int known = 0;
  for (const Milestone& milestone : rules.milestones()) {
    std::map<std::pair<int, int>, int> refined;  // by the future so far, and the least total that passes
    for (int sum = 0; sum < milestone.threshold; ++sum) {
      int total = milestone.threshold - sum;
      while (total < std::ssize(possible) && !possible[total]) ++total;
      if (total < std::ssize(possible))
        future[sum] = refined.try_emplace({future[sum], total}, ++known).first->second;
    }
  }
  return future;
}

}  // namespace

UpperClasses::UpperClasses(const CardRules& rules, const ColumnState& start, BoxSet open) {
  const std::vector<int> future = futures(rules, open);
  const std::vector<bool> since_start = rules.possible_totals(start.open & rules.upper_boxes() & ~open);
  std::vector<std::int16_t> class_of_future(*std::max_element(future.begin(), future.end()) + 1, -1);
  for (int points = 0; points < std::ssize(since_start); ++points) {
    if (!since_start[points]) continue;
    const int sum = std::min(start.upper + points, rules.upper_cap());
    const int gained = points + rules.bonus_for(sum) - rules.bonus_for(start.upper);
    std::int16_t& index = class_of_future[future[sum]];
    if (index < 0) {
      index = static_cast<std::int16_t>(classes_.size());
      classes_.push_back({future[sum] == 0 ? rules.upper_cap() : sum, {gained, gained}});
    }
    classes_[index].gained.last = gained;
  }
  for (const int each : future) class_of_.push_back(class_of_future[each]);
}

}  // namespace rollwise::impl
