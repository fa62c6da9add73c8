#include "core/model/column_space.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace rollwise::impl {
namespace {

struct SpreadOrder {
  bool operator()(PendingSpread a, PendingSpread b) const {
    return std::pair(a.factor, a.difference) < std::pair(b.factor, b.difference);
  }
};

}  // namespace

SpreadClasses::SpreadClasses(const CardRules& rules, const ColumnState& start, BoxSet open)
    : classes_{start.spread} {
  ColumnState column = start;
  for (BoxSet left = start.open & rules.spread_boxes() & ~open; left != 0; left &= left - 1) {
    const int row = std::countr_zero(left);
    std::set<PendingSpread, SpreadOrder> reached;
    for (const PendingSpread pending : classes_) {
      column.spread = pending;
      for (const int points : rules.possible_points(row)) {
        reached.insert(rules.after(column, {row, points}).spread);
        most_gained_ = std::max(most_gained_, rules.spread_gain(column, {row, points}));
      }
    }
    classes_.assign(reached.begin(), reached.end());
    column.open ^= box_bit(row);
  }
}

int SpreadClasses::search(PendingSpread pending) const {
  const auto found = std::lower_bound(classes_.begin(), classes_.end(), pending, SpreadOrder());
  return found != classes_.end() && *found == pending ? static_cast<int>(found - classes_.begin()) : -1;
}

ColumnSpace::ColumnSpace(const CardRules& rules, int column, const ColumnState& start)
    : sets_(rules.order(column), start.open),
      upper_sets_(rules.order(column), start.open & rules.upper_boxes()),
      spread_sets_(rules.order(column), start.open & rules.spread_boxes()) {
  upper_sets_.for_each([&](BoxSet open) { uppers_.emplace_back(rules, start, open); });
  spread_sets_.for_each([&](BoxSet open) { spreads_.emplace_back(rules, start, open); });
}

}  // namespace rollwise::impl
