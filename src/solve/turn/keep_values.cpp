#include "solve/turn/keep_values.hpp"

#include <algorithm>

#include "platform/with_constant.hpp"

namespace rollwise::impl {
namespace {

double add(double a, double b) {
  return a + b;
}
double larger_of(double a, double b) {
  return a > b ? a : b;
}
double scaled(double a, double factor) {
  return a * factor;
}

#include "solve/turn/sweeps-inl.hpp"

}  // namespace

std::span<double> KeepValues::stop_values(int rerolls_left) {
  const int rolls = graph_->hands().roll_count();
  if (rerolls_left == 0) return std::span(levels_[0]).first(rolls);
  if (std::ssize(earlier_stops_) < rerolls_left)
    earlier_stops_.resize(rerolls_left, std::vector<double>(rolls));
  return earlier_stops_[rerolls_left - 1];
}

void KeepValues::compute(int rerolls) {
  if (std::ssize(levels_) < rerolls) levels_.resize(rerolls);
  for (int left = 0; left < rerolls; ++left) {
    if (left > 0) {
      levels_[left] = levels_[left - 1];
      if (!earlier_stops_.empty())
        std::copy(earlier_stops_[left - 1].begin(), earlier_stops_[left - 1].end(), levels_[left].begin());
      maximize_up(*graph_, levels_[left].data());
    }
    average_down(*graph_, levels_[left].data());
  }
}

std::optional<HandId> KeepValues::best_keep(int roll, int rerolls_left) const {
  if (rerolls_left == 0) return std::nullopt;
  const std::span<const HandId> keeps = graph_->keeps(roll);
  const double* values = levels_[rerolls_left - 1].data();
  double best = values[keeps[0]];
  for (const HandId hand : keeps) best = larger_of(best, values[hand]);
  if (stop(roll, rerolls_left) >= best - tie_tolerance) return std::nullopt;
  return *std::find_if(keeps.begin(), keeps.end(),
                       [&](HandId hand) { return values[hand] >= best - tie_tolerance; });
}

}  // namespace rollwise::impl
