#include "solve/turn/keep_values.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "platform/with_constant.hpp"
#include "solve/turn/move_lanes.hpp"

namespace rollwise::impl {
namespace {

double vector_add(double a, double b) {
  return a + b;
}
double vector_max(double a, double b) {
  return a > b ? a : b;
}
double vector_scaled(double a, double factor) {
  return a * factor;
}

#include "solve/turn/sweeps-inl.hpp"

}  // namespace

void KeepValues::begin(int chains, bool by_hand) {
  by_hand_ = by_hand;
  if (std::exchange(chains_, chains) == chains) return;
  width_ = chains == 1 ? 1 : plane_lanes();
  planes_ = (chains + width_ - 1) / width_;
  lanes_.clear();
  for (int chain = 0; chain < chains; ++chain)
    lanes_.push_back(chain / width_ * width_ * graph_->hands().count() + chain % width_);
}

std::span<double> KeepValues::stop_values(int rerolls_left, int chain) {
  const std::size_t rolls = graph_->hands().roll_count();
  if (std::ssize(stops_) <= rerolls_left) stops_.resize(rerolls_left + 1);
  if (stops_[rerolls_left].size() < chains_ * rolls) stops_[rerolls_left].resize(chains_ * rolls);
  return std::span(stops_[rerolls_left]).subspan(chain * rolls, rolls);
}

void KeepValues::choose(Level& level, int rerolls_left) {
  if (rerolls_left == 0) {
    level.resize(planes_ * width_ * graph_->hands().count() / block_lanes + 1);
  } else {
    level = levels_[rerolls_left - 1];
  }
  double* const values = values_of(level);
  for (int chain = 0; rerolls_left < std::ssize(stops_) && chain < chains_; ++chain) {
    double* const lane = values + lane_of(chain);
    for (int roll = 0; const double stop : stop_values(rerolls_left, chain)) lane[offset_of(roll++)] = stop;
  }
  if (rerolls_left > 0)
    chains_ == 1 ? maximize_up(*graph_, values) : maximize_planes(*graph_, values, planes_);
}

void KeepValues::compute(int rerolls) {
  if (std::ssize(levels_) < rerolls) levels_.resize(rerolls);
  for (int left = 0; left < rerolls; ++left) {
    choose(levels_[left], left);
    double* const values = values_of(levels_[left]);
    chains_ == 1 ? average_down(*graph_, values) : average_planes(*graph_, values, planes_);
    if (by_hand_) offer_by_hand(levels_[left], left);
  }
}

void KeepValues::offer_by_hand(Level& level, int rerolls_left) const {
  double* const values = values_of(level);
  double mean = 0;
  for (int roll = 0, rolls = graph_->hands().roll_count(); roll < rolls; ++roll) {
    double best = values[offset_of(roll)];
    for (int chain = 1; chain < chains_; ++chain) best = vector_max(best, stop(roll, rerolls_left, chain));
    mean += graph_->chances()[roll] * best;
  }
  values[offset_of(graph_->hands().empty())] = mean;
}

double KeepValues::mean_of_best(int rerolls_left) {
  choose(first_throw_, rerolls_left);
  double mean = 0;
  for (int roll = 0, rolls = graph_->hands().roll_count(); roll < rolls; ++roll) {
    const double* const values = values_of(first_throw_) + offset_of(roll);
    double best = no_value;
    for (const std::size_t lane : lanes_) best = vector_max(best, values[lane]);
    mean += graph_->chances()[roll] * best;
  }
  return mean;
}

double KeepValues::most_kept(int roll, int rerolls_left, int chain) const {
  const double* const values = values_of(levels_[rerolls_left - 1]) + lane_of(chain);
  double most = no_value;
  for (const HandId hand : graph_->keeps(roll)) most = vector_max(most, values[offset_of(hand)]);
  return most;
}

std::optional<HandId> KeepValues::first_keep(int roll, int rerolls_left, int chain, double least) const {
  for (const HandId hand : graph_->keeps(roll)) {
    if (keep(hand, rerolls_left, chain) >= least) return hand;
  }
  return std::nullopt;
}

std::optional<HandId> KeepValues::best_keep(int roll, int rerolls_left) const {
  if (rerolls_left == 0) return std::nullopt;
  const double good_enough = most_kept(roll, rerolls_left) - tie_tolerance;
  return stop(roll, rerolls_left) >= good_enough ? std::nullopt
                                                 : first_keep(roll, rerolls_left, 0, good_enough);
}

}  // namespace rollwise::impl
