#include "core/model/state_space.hpp"

#include <utility>

namespace rollwise::impl {

StateSpace::StateSpace(Census census)
    : Census(std::move(census)),
      has_one_part_(columns_.size() == 1 && rules_.spread_boxes() == 0),
      extras_(1),
      most_points_([&](int row) {
        return row < rules_.row_count() && rules_.weight(row) > 0 ? rules_.possible_points(row).back() : 0;
      }),
      layers_(sizes_.size()),
      layer_start_(sizes_.size()) {
  while (extras_.back() < rules_.most_extras(start_.columns[0].open, rules_.all_boxes()))
    extras_.push_back(extras_.back() + rules_.joker().extra);
  for (std::size_t open = sizes_.size() - 1; open > 0; --open)
    layer_start_[open - 1] = layer_start_[open] + sizes_[open].states();
  for (std::size_t open = 0; open < sizes_.size(); ++open) layers_[open].reserve(sizes_[open].sets);
  SetId count = 1;
  for (std::size_t column = 0; column < columns_.size(); ++column)
    set_steps_[column] = std::exchange(count, count * columns_[column].sets().count());
  sets_.reserve(count);
  std::vector<std::uint64_t> unused = layer_start_;
  for (SetId set = 0; set < count; ++set) {
    const CardState row = first_row(set);
    const int layer = row.turns_left();
    sets_.push_back({unused[layer], padded_lanes(lanes(row, 0, columns_.size()))});
    std::uint64_t states = std::uint64_t{sets_.back().width} * sizes_[layer].saved_counts;
    for (std::size_t column = 0; column < columns_.size(); ++column)
      states <<= size_of(decided(row.columns[column], column));
    unused[layer] += states;
    layers_[layer].push_back(set);
  }
}

std::uint64_t StateSpace::own_bytes(const LayerSizes& sizes) {
  std::uint64_t bytes = 0;
  for (const LayerSize& size : sizes) bytes += size.sets * (sizeof(Stretch) + sizeof(SetId));
  return bytes;
}

bool StateSpace::contains(const CardState& state) const {
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const auto& [open, upper, scored, spread] = state.columns[column];
    const ColumnState& start = start_.columns[column];
    if ((open & ~start.open) != 0 || columns_[column].uppers(open).class_of(upper) < 0 ||
        columns_[column].spreads(open).class_of(spread) < 0 || (scored & ~start.open) != start.scored)
      return false;
  }
  return state.saved < saved_counts(state);
}

CardState StateSpace::first_row(SetId set) const {
  CardState row;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const OpenSets& sets = columns_[column].sets();
    row.columns[column] = {.open = sets.at(set / set_steps_[column] % sets.count()),
                           .scored = start_.columns[column].scored};
  }
  return row;
}

bool StateSpace::next_row(CardState& row) const {
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const BoxSet boxes = decided(row.columns[column], column);
    const BoxSet scored = ((row.columns[column].scored & boxes) - boxes) & boxes;
    row.columns[column].scored = start_.columns[column].scored | scored;
    if (scored != 0) return true;
  }
  return false;
}

CardState StateSpace::in_lane(CardState row, std::size_t lane) const {
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const std::size_t count = columns_[column].lanes(row.columns[column].open);
    row.columns[column] = columns_[column].in_lane(row.columns[column], lane % count);
    lane /= count;
  }
  return row;
}

SetId StateSpace::last_follower(SetId set) const {
  const CardState row = first_row(set);
  SetId last = 0;
  rules_.for_each_next(row,
                       [&](int box) { last = std::max(last, set_of(columns_of(rules_.after(row, {box})))); });
  return last;
}

// The gain is a sum of parts, each bounded alone:
//  - the upper points with their bonus, which the class knows exactly;
//  - a spread, from 0 to its most, once its boxes are filled;
//  - each filled lower box, from 0 to its most; but a watched one holds just 0 if it has not scored, and
//    otherwise at least its lowest score above 0;
//  - an extra for each filled box but the joker's own, if that one has scored.
// A move adds a part, or widens one, by at least what it gains. So a score within one state's bounds stays
// within the next state's, even if no game can make it, and solvers need not ask which scores are real.
// This calls `visit` with the ascending points that each lower box and the extras can be, and their weight.
void StateSpace::for_each_lower_part(const CardState& row, const auto& visit) const {
  for (int column = 0; column < rules_.column_count(); ++column) {
    const BoxSet scored = row.columns[column].scored;
    const BoxSet filled = start_.columns[column].open & ~row.columns[column].open;
    const BoxSet zeroed = rules_.watched_boxes() & ~scored;
    for (BoxSet left = filled & ~rules_.upper_boxes() & ~zeroed; left != 0; left &= left - 1) {
      const int box = rules_.box_at(column, std::countr_zero(left));
      const std::span<const int> points = rules_.possible_points(box);
      visit(rules_.is_among(scored, box) && points.size() > 1 ? points.subspan(1) : points,
            rules_.weight(box));
    }
    if (const int most = rules_.most_extras(filled, scored); most > 0)
      visit(std::span(extras_).first(most / extras_[1] + 1), 1);
  }
}

ScoreRange StateSpace::upper_gained(const CardState& state) const {
  ScoreRange range{0, 0};
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const ColumnState& own = state.columns[column];
    const UpperClasses& upper = columns_[column].uppers(own.open);
    range = range + (upper.classes()[upper.class_of(own.upper)].gained +
                     columns_[column].spreads(own.open).gained()) *
                        rules_.columns()[column].times;
  }
  return range;
}

ScoreRange StateSpace::gained(const CardState& state) const {
  ScoreRange range = upper_gained(state);
  for_each_lower_part(state, [&](std::span<const int> part, int weight) {
    range = range + ScoreRange{part.front(), part.back()} * weight;
  });
  return range;
}

std::vector<ScoreRange> StateSpace::lower_gained(const CardState& row) const {
  std::vector<ScoreRange> runs{{0, 0}};
  for_each_lower_part(row, [&](std::span<const int> part, int weight) {
    std::vector<ScoreRange> sums;
    for (const int points : part) {
      for (const ScoreRange run : runs) sums.push_back(run + ScoreRange{points, points} * weight);
    }
    std::sort(sums.begin(), sums.end(), [](ScoreRange a, ScoreRange b) { return a.first < b.first; });
    runs.assign(1, sums[0]);
    for (const ScoreRange sum : sums) {
      if (sum.first > runs.back().last + 1) runs.push_back(sum);
      runs.back().last = std::max(runs.back().last, sum.last);
    }
  });
  return runs;
}

bool StateSpace::can_gain(const CardState& state, int points) const {
  if (!contains(state)) return false;
  const std::vector<ScoreRange> runs = lower_gained(state);
  return std::any_of(runs.begin(), runs.end(),
                     [&](ScoreRange run) { return (run + upper_gained(state)).contains(points); });
}

int StateSpace::most_to_come(const CardState& state) const {
  int most = 0;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const auto& [open, upper, scored, pending] = state.columns[column];
    const auto most_upper = static_cast<int>(most_points_(open & rules_.upper_boxes()));
    const int bonus = rules_.bonus_for(upper + most_upper) - rules_.bonus_for(upper);
    const int spread = (open & rules_.spread_boxes()) == 0 ? 0 : rules_.most_spread();
    most += rules_.columns()[column].times * (static_cast<int>(most_points_(open)) + bonus + spread) +
            rules_.most_extras(open, scored | open);
  }
  return most;
}

}  // namespace rollwise::impl
