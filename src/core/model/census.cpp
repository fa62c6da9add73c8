#include "core/model/census.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace rollwise::impl {
namespace {

// Counts the parts of a card that have equally many open boxes. Doubles count exactly as far as a table can
// go, and do not overflow beyond that.
struct Count {
  double sets = 0;
  double lanes = 0;
  double widest = 0;
  std::array<double, lane_step> rows{};  // They go by their lanes modulo the step, which decides the padding.
};

// These stand by how many boxes are open.
using Counts = std::vector<Count>;

// Counts the ways to take one state from each of two separate parts of a card.
Counts together(const Counts& some, const Counts& others) {
  Counts both(some.size() + others.size() - 1);
  for (std::size_t i = 0; i < some.size(); ++i) {
    for (std::size_t j = 0; j < others.size(); ++j) {
      Count& count = both[i + j];
      count.sets += some[i].sets * others[j].sets;
      count.lanes += some[i].lanes * others[j].lanes;
      count.widest = std::max(count.widest, some[i].widest * others[j].widest);
      for (std::size_t pair = 0; pair < lane_step * lane_step; ++pair) {
        const std::size_t own = pair / lane_step;
        const std::size_t other = pair % lane_step;
        count.rows[own * other % lane_step] += some[i].rows[own] * others[j].rows[other];
      }
    }
  }
  return both;
}

void add_set(Count& count, std::size_t lanes, int watched_and_filled) {
  const double rows = std::ldexp(1.0, watched_and_filled);
  ++count.sets;
  count.lanes += rows * static_cast<double>(lanes);
  count.widest = std::max(count.widest, static_cast<double>(lanes));
  count.rows[lanes % lane_step] += rows;
}

Counts count_column(const CardRules& rules, Order order, const ColumnSpace& space, BoxSet open_at_start) {
  // Only the upper boxes and the spread's decide the lanes, so the others need not be listed with them.
  const BoxSet apart =
      order == Order::free ? open_at_start & ~rules.upper_boxes() & ~rules.spread_boxes() : 0;
  const BoxSet listed = open_at_start & ~apart;
  Counts counts(size_of(listed) + 1);
  OpenSets(order, listed).for_each([&](BoxSet open) {
    add_set(counts[size_of(open)], space.lanes(open), size_of(listed & ~open & rules.watched_boxes()));
  });
  for (BoxSet left = apart; left != 0; left &= left - 1) {
    Counts one_box(2);
    add_set(one_box[0], 1, has_box(rules.watched_boxes(), std::countr_zero(left)) ? 1 : 0);
    add_set(one_box[1], 1, 0);
    counts = together(counts, one_box);
  }
  return counts;
}

}  // namespace

Census::Census(const CardRules& rules, const CardState& start) : rules_(rules), start_(start) {
  Counts counts(1);
  add_set(counts[0], 1, 0);
  columns_.reserve(rules.column_count());
  for (int column = 0; column < rules.column_count(); ++column) {
    const ColumnState& state = start.columns[column];
    counts = together(counts, count_column(rules, rules.order(column),
                                           columns_.emplace_back(rules, column, state), state.open));
  }
  const int announced = rules.announced_column();
  const int calls = announced < 0 ? 0 : size_of(rules.next_boxes(announced, start.columns[announced].open));
  constexpr double beyond_counting = 0x1p40;
  // A solver copies a row for each ending of a turn, so a wider one would take more room than its table.
  constexpr double widest_row = 0x1p20;
  for (int filled = start.turns_left(); const Count& count : counts) {
    double lanes = count.widest > widest_row ? beyond_counting : count.lanes;
    for (std::size_t rest = 1; rest < lane_step; ++rest)
      lanes += count.rows[rest] * static_cast<double>(lane_step - rest);
    sizes_.push_back({static_cast<std::uint64_t>(std::min(count.sets, beyond_counting)),
                      static_cast<std::uint64_t>(std::min(lanes, beyond_counting)),
                      rules.most_saved(start.saved, filled) + 1,
                      1 + calls * (1 - filled / std::max(1.0, 1.0 * start.turns_left())),
                      static_cast<std::uint64_t>(std::min(
                          std::accumulate(count.rows.begin(), count.rows.end(), 0.0), beyond_counting))});
    --filled;
  }
}

double Census::count_sets(const CardRules& rules, const CardState& start) {
  double sets = 1;
  for (int column = 0; column < rules.column_count(); ++column) {
    const int open = size_of(start.columns[column].open);
    sets *= rules.order(column) == Order::free ? std::ldexp(1.0, open) : open + 1;
  }
  return sets;
}

}  // namespace rollwise::impl
