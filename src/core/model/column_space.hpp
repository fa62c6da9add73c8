#pragma once

#include <array>
#include <vector>

#include "core/model/open_sets.hpp"
#include "core/model/upper_classes.hpp"

namespace rollwise::impl {

// Lists what can be pending of a column's spread with one set of its boxes open.
class SpreadClasses {
 public:
  // `open` is what is left of the spread's boxes that were open at `start`.
  SpreadClasses(const CardRules& rules, const ColumnState& start, BoxSet open);

  [[nodiscard]] const std::vector<PendingSpread>& classes() const { return classes_; }
  // Gives -1 for one that cannot arise.
  [[nodiscard]] int class_of(PendingSpread pending) const {
    return classes_.size() == 1 ? int{classes_[0] == pending} - 1 : search(pending);
  }
  // Gives bounds on what the spread has paid since the start.
  [[nodiscard]] ScoreRange gained() const { return {0, most_gained_}; }

 private:
  [[nodiscard]] int search(PendingSpread pending) const;

  std::vector<PendingSpread> classes_;
  int most_gained_ = 0;
};

// The states that can follow from one start in one column. Those with the same open boxes, of which the same
// watched ones have scored, are its lanes: there is one for each class of upper sums with each pending
// spread.
class ColumnSpace {
 public:
  ColumnSpace(const CardRules& rules, int column, const ColumnState& start);

  [[nodiscard]] const OpenSets& sets() const { return sets_; }
  [[nodiscard]] const UpperClasses& uppers(BoxSet open) const { return uppers_[upper_sets_.number(open)]; }
  [[nodiscard]] const SpreadClasses& spreads(BoxSet open) const {
    return spreads_.size() == 1 ? spreads_[0] : spreads_[spread_sets_.number(open)];
  }
  [[nodiscard]] std::size_t lanes(BoxSet open) const {
    return uppers(open).classes().size() * spreads(open).classes().size();
  }
  // Gives the state that stands for a lane.
  [[nodiscard]] ColumnState in_lane(ColumnState column, std::size_t lane) const {
    const std::vector<UpperClasses::Class>& sums = uppers(column.open).classes();
    column.upper = sums[lane % sums.size()].sum;
    column.spread = spreads(column.open).classes()[lane / sums.size()];
    return column;
  }

 private:
  OpenSets sets_;
  OpenSets upper_sets_;
  OpenSets spread_sets_;
  std::vector<UpperClasses> uppers_;
  std::vector<SpreadClasses> spreads_;
};

}  // namespace rollwise::impl
