#include "solve/learn/rough_guess.hpp"

#include <algorithm>
#include <utility>

#include "solve/turn/keep_values.hpp"

namespace rollwise::impl {
namespace {

// Gives the chance of each number of points in a box, for a player who wants nothing else.
std::vector<double> chances_alone(const CardRules& rules, const TurnGraph& graph, int row) {
  constexpr int spare_throws = 2;
  const Hands& hands = graph.hands();
  const int rerolls = rules.throws() - 1 + spare_throws;
  KeepValues values(graph);
  for (int roll = 0; double& stop : values.stop_values())
    stop = (rules.is_low(row) ? -1 : 1) * rules.points(roll++, row);
  values.compute(rerolls);
  std::vector<double> by_points(rules.possible_points(row).back() + 1);
  std::vector<double> held(hands.count());
  held[hands.empty()] = 1;
  for (int left = rerolls; left >= 0; --left) {
    for (int hand = hands.empty(); hand >= hands.roll_count(); --hand) {
      const double share = std::exchange(held[hand], 0) / hands.kind().sides;
      for (int face = 1; face <= hands.kind().sides; ++face) held[hands.with(hand, face)] += share;
    }
    for (int roll = 0; roll < hands.roll_count(); ++roll) {
      const auto keep = values.best_keep(roll, left);
      (keep ? held[*keep] : by_points[rules.points(roll, row)]) += std::exchange(held[roll], 0);
    }
  }
  return by_points;
}

float mean_points(const std::vector<double>& by_points) {
  double mean = 0;
  for (double points = 0; const double chance : by_points) mean += chance * points++;
  return static_cast<float>(mean);
}

}  // namespace

RoughGuess::RoughGuess(const CardRules& rules, const TurnGraph& graph)
    : rules_(rules), upper_sets_(Order::free, rules.upper_boxes()) {
  std::vector<Chances> by_row(rules.row_count());
  for (int row = 0; row < rules.row_count(); ++row) {
    by_row[row] = chances_alone(rules, graph, row);
    points_.push_back(rules.weight(row) == 0 ? 0 : mean_points(by_row[row]));
  }
  guess_bonuses(by_row);
  const auto [high, low, times] = rules.spread();
  if (high >= 0) guess_differences(by_row[high], by_row[low]);
  if (times >= 0) usual_factor_ = mean_points(by_row[times]);
}

void RoughGuess::guess_bonuses(const std::vector<Chances>& by_row) {
  bonuses_.resize(upper_state({.open = rules_.upper_boxes(), .upper = rules_.upper_cap()}) + 1);
  upper_sets_.for_each([&](BoxSet open) {
    for (ColumnState column{open}; open != 0 && column.upper < rules_.upper_cap(); ++column.upper) {
      double mean = 0;
      for (Fill fill{std::countr_zero(open)}; const double chance : by_row[fill.box]) {
        if (chance > 0)
          mean += chance * (rules_.bonus_gain(column, fill) + double{bonus(rules_.after(column, fill))});
        ++fill.points;
      }
      bonuses_[upper_state(column)] = static_cast<float>(mean);
    }
  });
}

void RoughGuess::guess_differences(const Chances& high, const Chances& low) {
  lowest_difference_ = 1 - static_cast<int>(low.size());
  const auto or_filled = [](const Chances& chances, bool is_open) {
    std::vector<std::pair<int, double>> possible;
    for (int points = 0; const double chance : is_open ? chances : Chances{1}) {
      if (chance > 0) possible.emplace_back(points, chance);
      ++points;
    }
    return possible;
  };
  for (std::size_t open = 0; open < differences_.size(); ++open) {
    const auto highs = or_filled(high, open / 2 == 1);
    const auto lows = or_filled(low, open % 2 == 1);
    for (int so_far = lowest_difference_; so_far < std::ssize(high); ++so_far) {
      double mean = 0;
      for (const auto& [added, chance] : highs) {
        for (const auto& [taken, other_chance] : lows)
          mean += chance * other_chance * std::max(so_far + added - taken, 0);
      }
      differences_[open].push_back(static_cast<float>(mean));
    }
  }
}

float RoughGuess::spread(const ColumnState& column) const {
  if ((column.open & rules_.spread_boxes()) == 0) return 0;
  const auto [high, low, times] = rules_.spread();
  const std::vector<float>& means =
      differences_[(has_box(column.open, high) ? 2 : 0) + (has_box(column.open, low) ? 1 : 0)];
  const bool has_factor = times >= 0 && !has_box(column.open, times);
  return means[column.spread.difference - lowest_difference_] *
         (has_factor ? static_cast<float>(column.spread.factor) : usual_factor_);
}

}  // namespace rollwise::impl
