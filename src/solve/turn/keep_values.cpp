#include "solve/turn/keep_values.hpp"

#include <algorithm>
#include <array>

#include "platform/with_constant.hpp"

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

std::span<double> KeepValues::stop_values(int rerolls_left) {
  while (std::ssize(stops_) <= rerolls_left) stops_.emplace_back(graph_->hands().roll_count());
  return stops_[rerolls_left];
}

void KeepValues::compute(int rerolls) {
  while (std::ssize(levels_) < rerolls) levels_.emplace_back(graph_->hands().count());
  for (int left = 0; left < rerolls; ++left) {
    if (left > 0) levels_[left] = levels_[left - 1];
    double* const values = levels_[left].data();
    if (left < std::ssize(stops_)) {
      for (const TurnGraph::Place* place = graph_->places(); const double stop : stops_[left])
        at(values, *place++) = stop;
    }
    if (left > 0) maximize_up(*graph_, values);
    average_down(*graph_, values);
  }
}

std::optional<HandId> KeepValues::best_keep(int roll, int rerolls_left) const {
  if (rerolls_left == 0) return std::nullopt;
  const std::span<const HandId> keeps = graph_->keeps(roll);
  double best = keep(keeps[0], rerolls_left);
  for (const HandId hand : keeps) best = vector_max(best, keep(hand, rerolls_left));
  if (stop(roll, rerolls_left) >= best - tie_tolerance) return std::nullopt;
  return *std::find_if(keeps.begin(), keeps.end(),
                       [&](HandId hand) { return keep(hand, rerolls_left) >= best - tie_tolerance; });
}

}  // namespace rollwise::impl
