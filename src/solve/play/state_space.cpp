#include "solve/play/state_space.hpp"

#include <algorithm>
#include <span>

#include "platform/parallel.hpp"
#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {
namespace {

// In ascending order, so each comes after its own subsets.
void for_each_subset(BoxSet boxes, const auto& visit) {
  BoxSet subset = 0;
  for (visit(subset); subset != boxes; visit(subset)) subset = (subset - boxes) & boxes;
}

}  // namespace

StateSpace::StateSpace(const CardRules& rules, CardState start)
    : rules_(rules), start_(start), sets_(std::size_t{start.open} + 1), layers_(size_of(start.open) + 1) {
  for_each_subset(start.open, [&](BoxSet open) {
    OpenSet& set = sets_[open];
    if (open != 0) {
      const int box = std::countr_zero(open);
      const int most = rules.possible_points(box).back();
      const OpenSet& rest = sets_[open ^ box_bit(box)];
      set.most_points = static_cast<std::uint16_t>(rest.most_points + most);
      set.most_lower_points =
          static_cast<std::uint16_t>(rest.most_lower_points + (has_box(rules.upper_boxes(), box) ? 0 : most));
    }
    if ((open & ~rules.upper_boxes()) == 0) {
      set.uppers = static_cast<std::uint16_t>(uppers_.size());
      uppers_.emplace_back(rules, start, open);
    }
    set.uppers = sets_[open & rules.upper_boxes()].uppers;

    const std::size_t lanes = padded_lanes(uppers(open).classes().size());
    set.start = static_cast<std::uint32_t>(size_);
    set.extras_offset = static_cast<std::uint16_t>(decides_extras(open) ? lanes : 0);
    size_ += lanes + set.extras_offset;
    layers_[size_of(open)].push_back({.open = open, .extras_on = start.extras_on});
    if (decides_extras(open)) layers_[size_of(open)].push_back({.open = open, .extras_on = true});
  });
}

// Whether the joker's box was filled since the start, so that extras may be on or off.
bool StateSpace::decides_extras(BoxSet open) const {
  return rules_.joker().extra > 0 && has_box(start_.open & ~open, rules_.joker().box);
}

std::uint64_t StateSpace::own_bytes() const {
  std::uint64_t bytes = sets_.size() * sizeof(OpenSet);
  for (const auto& layer : layers_) bytes += layer.capacity() * sizeof(CardState);
  return bytes;
}

bool StateSpace::contains(CardState state) const {
  return (state.open & ~start_.open) == 0 && uppers(state.open).class_of(state.upper) >= 0 &&
         (state.extras_on == start_.extras_on || decides_extras(state.open));
}

ScoreRange StateSpace::gained(CardState state) const {
  const UpperClasses& upper = uppers(state.open);
  const UpperClasses::Class& sums = upper.classes()[upper.class_of(state.upper)];
  const BoxSet filled = start_.open & ~state.open;
  ScoreRange range{sums.least_gained, sums.most_gained + sets_[filled].most_lower_points};
  const Joker& joker = rules_.joker();
  if (state.extras_on) range.last += joker.extra * size_of(filled & ~box_bit(joker.box));
  if (decides_extras(state.open) && !has_box(rules_.upper_boxes(), joker.box)) {
    const std::vector<int>& points = rules_.possible_points(joker.box);
    if (state.extras_on && points.size() > 1) range.first += points[1];
    if (!state.extras_on) range.last -= points.back();
  }
  return range;
}

int StateSpace::most_to_come(CardState state) const {
  const OpenSet& set = sets_[state.open];
  const int bonus =
      rules_.bonus_for(state.upper + set.most_points - set.most_lower_points) - rules_.bonus_for(state.upper);
  const Joker& joker = rules_.joker();
  const bool may_earn_extras = joker.extra > 0 && (state.extras_on || has_box(state.open, joker.box));
  return set.most_points + bonus +
         (may_earn_extras ? joker.extra * size_of(state.open & ~box_bit(joker.box)) : 0);
}

void StateSpace::solve_backward(const Job& job, std::string_view task,
                                const std::function<void(CardState, int)>& solve) const {
  // Neighbouring rows lead to the same rows, which a thread then finds in its own cache.
  constexpr std::size_t runs_per_thread = 32;
  constexpr std::size_t longest_run = 32;
  std::vector<std::span<const CardState>> runs;
  std::vector<std::size_t> layer_ends;
  for (const std::span<const CardState> rows : std::span(layers_).subspan(1)) {
    const std::size_t length =
        std::clamp<std::size_t>(rows.size() / (runs_per_thread * job.threads), 1, longest_run);
    for (std::size_t first = 0; first < rows.size(); first += length)
      runs.push_back(rows.subspan(first, std::min(length, rows.size() - first)));
    layer_ends.push_back(runs.size());
  }
  parallel_stages(layer_ends, job.threads, [&](std::size_t run, int worker) {
    for (const CardState row : runs[run]) {
      if (worker == 0) job.report(task, static_cast<double>(run) / static_cast<double>(runs.size()));
      solve(row, worker);
    }
  });
}

}  // namespace rollwise::impl
