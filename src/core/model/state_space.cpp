#include "core/model/state_space.hpp"

#include <utility>

namespace rollwise::impl {

StateSpace::StateSpace(Census census)
    : Census(std::move(census)),
      open_sets_(rules_, start_.open),
      watched_(rules_.watched_boxes() & start_.open),
      most_points_(
          [&](int box) { return has_box(start_.open, box) ? rules_.possible_points(box).back() : 0; }),
      layers_(sizes_.size()),
      layer_start_(sizes_.size()) {
  for (std::size_t open = sizes_.size() - 1; open > 0; --open)
    layer_start_[open - 1] = layer_start_[open] + sizes_[open].states();
  for (std::size_t open = 0; open < sizes_.size(); ++open) layers_[open].reserve(sizes_[open].sets);
  sets_.reserve(open_sets_.count());
  std::vector<std::uint64_t> unused = layer_start_;
  open_sets_.for_each([&](BoxSet open) {
    const int layer = size_of(open);
    const std::uint32_t upper = upper_sets_.number(open);
    const auto counts = static_cast<std::uint64_t>(sizes_[layer].saved_counts);
    sets_.push_back({unused[layer], upper, counts});
    unused[layer] += counts * uppers_[upper].width() << size_of(watched_ & ~open);
    layers_[layer].push_back(open);
  });
}

std::uint64_t StateSpace::own_bytes(const LayerSizes& sizes) {
  std::uint64_t bytes = 0;
  for (const LayerSize& size : sizes) bytes += size.sets * (sizeof(OpenSet) + sizeof(BoxSet));
  return bytes;
}

bool StateSpace::contains(CardState state) const {
  return (state.open & ~start_.open) == 0 && uppers(state.open).class_of(state.upper) >= 0 &&
         (state.scored & ~watched_) == start_.scored && state.saved < saved_counts(state.open);
}

// The gain is a sum of parts, each bounded alone:
//  - the upper points with their bonus, which the class knows exactly;
//  - each filled lower box, from 0 to its most; but a watched one holds just 0 if it has not scored, and
//    otherwise at least its lowest score above 0;
//  - an extra for each filled box but the joker's own, if that one has scored.
// A move adds a part, or widens one, by at least what it gains. So a score within one state's bounds stays
// within the next state's, even if no game can make it, and solvers need not ask which scores are real.
ScoreRange StateSpace::gained(CardState state) const {
  const UpperClasses& upper = uppers(state.open);
  const UpperClasses::Class& sums = upper.classes()[upper.class_of(state.upper)];
  const BoxSet filled = start_.open & ~state.open;
  const BoxSet lower = filled & ~rules_.upper_boxes();
  const BoxSet zeroed = watched_ & ~state.scored;
  ScoreRange range{sums.least_gained, sums.most_gained + static_cast<int>(most_points_(lower & ~zeroed)) +
                                          rules_.most_extras(filled, state.scored)};
  for (BoxSet left = lower & state.scored; left != 0; left &= left - 1) {
    const std::vector<int>& points = rules_.possible_points(std::countr_zero(left));
    range.first += points.size() > 1 ? points[1] : 0;
  }
  return range;
}

int StateSpace::most_to_come(CardState state) const {
  const auto most_upper = static_cast<int>(most_points_(state.open & rules_.upper_boxes()));
  return static_cast<int>(most_points_(state.open)) + rules_.bonus_for(state.upper + most_upper) -
         rules_.bonus_for(state.upper) + rules_.most_extras(state.open, state.scored | state.open);
}

}  // namespace rollwise::impl
