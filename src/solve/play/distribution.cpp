#include "solve/play/distribution.hpp"

#include <algorithm>
#include <cmath>

namespace rollwise::impl {

Distribution::Distribution(int first, std::span<const double> chances) : first_(first) {
  for (; !chances.empty() && chances.front() == 0; ++first_) chances = chances.subspan(1);
  while (!chances.empty() && chances.back() == 0) chances = chances.first(chances.size() - 1);
  chances_.assign(chances.begin(), chances.end());
}

double Distribution::mean() const {
  double sum = 0;
  for (int score = first_; score <= last(); ++score) sum += score * chance(score);
  return sum;
}

double Distribution::standard_deviation() const {
  const double centre = mean();
  double variance = 0;
  for (int score = first_; score <= last(); ++score)
    variance += (score - centre) * (score - centre) * chance(score);
  return std::sqrt(variance);
}

int Distribution::percentile(double share) const {
  constexpr double rounding = 1e-12;
  int score = first_;
  for (double below = chance(score); below < share - rounding && score < last();) below += chance(++score);
  return score;
}

double Distribution::chance_of_at_least(int score) const {
  if (score <= first_) return 1;
  double sum = 0;
  for (int other = last(); other >= score; --other) sum += chance(other);
  return std::min(sum, 1.0);
}

double Distribution::share_beaten_by(int score) const {
  double sum = 0;
  for (int other = first_; other < score && other <= last(); ++other) sum += chance(other);
  return std::min(sum + chance(score) / 2, 1.0);
}

}  // namespace rollwise::impl
