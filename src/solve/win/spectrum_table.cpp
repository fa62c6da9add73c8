#include "solve/win/spectrum_table.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "solve/play/backward.hpp"
#include "solve/play/table_cost.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {
namespace {

using Waves = SpectrumTable::Waves;

// Adding points to a score multiplies their waves.
void add_product(Waves& __restrict sum, float weight, const Waves& a, const Waves& b) {
  for (int k = 0; k < SpectrumTable::frequencies; ++k) {
    sum.real[k] += weight * (a.real[k] * b.real[k] - a.imaginary[k] * b.imaginary[k]);
    sum.imaginary[k] += weight * (a.real[k] * b.imaginary[k] + a.imaginary[k] * b.real[k]);
  }
}

// Multiplies one by the conjugate of the other, and sums over the frequencies and their negatives.
double overlap(const Waves& a, const Waves& b) {
  double sum = 0;
  for (int k = 0; k < SpectrumTable::frequencies; ++k)
    sum += a.real[k] * b.real[k] + a.imaginary[k] * b.imaginary[k];
  return 2 * sum;
}

// Scores that are a period apart look alike, so it must span all but the rarest. A longer one blurs more.
int period_for(const MeanTable& means, const StateSpace& space) {
  constexpr double means_spanned = 2.5;
  const CardState start = space.start();
  const auto spanned = static_cast<int>(means_spanned * means.value({start}));
  return std::max(std::min(spanned, space.most_to_come(start)) + 1, 2 * SpectrumTable::frequencies + 1);
}

double seconds_to_follow(const TurnModel& model, const LayerSize& size) {
  // With saved throws, each count of them has a chain of its own.
  const double chains = model.shares_chains() ? (size.saved_counts + 1) / 4.0 : 1;
  return slower_to_follow(model) * chains * seconds_to_solve(model, size);
}

std::size_t samples_of_row(const TurnModel& model, const LayerSizes& sizes) {
  constexpr double unnoticed_seconds = 0.03;
  double seconds = 0;
  for (const LayerSize& size : sizes) seconds += seconds_to_follow(model, size);
  // The lanes of a card of columns differ in more ways than the mean can tell apart.
  return seconds <= unnoticed_seconds || !model.has_one_part() ? SIZE_MAX : block_lanes;
}

}  // namespace

// Over one period the payoff is a straight ramp and a remainder whose ends meet. The ramp needs only the
// mean, and the remainder, having no jump, is well told by its lowest frequencies.
class SpectrumTable::Payoffs final : public Valuation {
 public:
  Payoffs(std::shared_ptr<const SpectrumTable> table, const Payoff& payoff, int least)
      : table_(std::move(table)), least_(least) {
    const auto period = static_cast<int>(table_->waves_by_points_.size());
    slope_ = (payoff.at(least + period) - payoff.at(least)) / period;
    for (int points = 0; points < period; ++points) {
      const double share = (payoff.at(least + points) - slope_ * points) / period;
      level_ += share;
      add_product(remainder_, static_cast<float>(share), table_->waves_of_points(points),
                  table_->waves_of_points(0));
    }
  }

  [[nodiscard]] double value(const Position& position) const override {
    Waves total;
    add_product(total, 1, table_->waves_of(position.state),
                table_->waves_of_points(position.banked - least_));
    return std::clamp(
        slope_ * (table_->means_->value(position) - least_) + level_ + overlap(total, remainder_), 0.0, 1.0);
  }

 private:
  std::shared_ptr<const SpectrumTable> table_;
  int least_;
  double slope_ = 0;
  double level_ = 0;
  Waves remainder_;
};

Cost SpectrumTable::cost(const TurnModel& model, const LayerSizes& sizes) {
  const std::size_t samples = samples_of_row(model, sizes);
  Cost cost{.bytes = MeanPlan(model, sizes).cost.bytes};
  for (LayerSize size : sizes) {
    cost.bytes += sizeof(Mixture) * size.states();
    if (samples < SIZE_MAX) size.lanes = std::min(size.lanes, size.rows * samples);
    cost.bytes += sizeof(Waves) * size.states();
    cost.seconds += seconds_to_follow(model, size);
  }
  return cost;
}

SpectrumTable::SpectrumTable(const TurnModel& model, CardState start, std::shared_ptr<const MeanTable> means,
                             const Job& job)
    : means_(std::move(means)),
      space_(means_->space()->start() == start ? means_->space()
                                               : std::make_shared<StateSpace>(model.census(start))),
      waves_by_points_(period_for(*means_, *space_)),
      samples_(samples_of_row(model, space_->layer_sizes())),
      mixtures_(space_->size()) {
  for (std::size_t points = 0; points < waves_by_points_.size(); ++points) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(points) / static_cast<double>(waves_by_points_.size());
    for (int k = 0; k < frequencies; ++k) {
      waves_by_points_[points].real[k] = static_cast<float>(std::cos(angle * (k + 1)));
      waves_by_points_[points].imaginary[k] = static_cast<float>(std::sin(angle * (k + 1)));
    }
  }
  const StateSpace& space = *space_;
  // Every full card has the first waves, which are those of no points. Each other set gets its room here.
  std::vector<std::uint32_t> first_of_set;
  std::size_t count = 1;
  for (const std::vector<SetId>& sets : std::span(space.layers()).subspan(1)) {
    for (const SetId set : sets) {
      first_of_set.resize(std::max<std::size_t>(first_of_set.size(), set + 1));
      first_of_set[set] = static_cast<std::uint32_t>(count);
      space.for_each_row(set, [&](const CardState& row) {
        count += std::min(space.width(row), samples_) * space.saved_counts(row);
      });
    }
  }
  waves_.resize(count);
  waves_[0] = waves_of_points(0);

  std::vector<TurnBlock> turns(job.threads, TurnBlock(model));
  solve_backward(space, job, task, [&](SetId set, int worker) {
    std::uint32_t first = first_of_set[set];
    std::vector<CardState> states;
    space.for_each_row(set, [&](const CardState& row) {
      for (int saved = 0; saved < space.saved_counts(row); ++saved) {
        states.clear();
        space.for_each_lane(row, [&](const CardState& state) { states.emplace_back(state).saved = saved; });
        first = solve_row(turns[worker], model, states, first);
      }
    });
  });
}

// Puts the waves of the row's samples from `first` on, and gives the place after them.
std::uint32_t SpectrumTable::solve_row(TurnBlock& turn, const TurnModel& model,
                                       std::span<const CardState> states, std::uint32_t first) {
  // Each lane with its mean, from the least up.
  std::vector<std::pair<double, std::size_t>> lanes;
  lanes.reserve(states.size());
  for (const CardState& state : states) lanes.emplace_back(means_->value({state}), lanes.size());
  std::sort(lanes.begin(), lanes.end());
  const double least = lanes[0].first;
  const double step = (lanes.back().first - least) / static_cast<double>(samples_ - 1);

  // The samples are the two ends, and the first state at or past each step between them.
  std::vector<CardState> samples;
  std::vector<double> sample_means;
  const std::uint64_t row = space_->index(states[0]);
  for (const auto& [mean, lane] : lanes) {
    const bool is_due =
        samples.size() + 1 < samples_ && mean >= least + step * static_cast<double>(samples.size());
    if (lanes.size() <= samples_ || is_due || lane == lanes.back().second) {
      samples.push_back(states[lane]);
      sample_means.push_back(mean);
    }
    mixtures_[row + lane].first = first + static_cast<std::uint32_t>(samples.size() - 1);
  }
  for (const auto& [mean, lane] : lanes) {
    Mixture& mixture = mixtures_[row + lane];
    const std::size_t below = mixture.first - first;
    if (mean > sample_means[below])
      mixture.share_of_next =
          static_cast<float>((mean - sample_means[below]) / (sample_means[below + 1] - sample_means[below]));
  }

  auto state = samples.begin();
  for (const std::vector<FillChance>& endings : turn.endings_from(*means_, samples)) {
    Waves sum;
    for (const auto& [fill, chance] : endings) {
      add_product(sum, static_cast<float>(chance), waves_at(space_->index_after(*state, fill)),
                  waves_of_points(model.gain(*state, fill)));
    }
    waves_[first++] = sum;
    ++state;
  }
  return first;
}

Waves SpectrumTable::waves_at(std::uint64_t index) const {
  const auto [first, share] = mixtures_[index];
  Waves waves = waves_[first];
  if (share == 0) return waves;
  const Waves& next = waves_[first + 1];
  for (int k = 0; k < frequencies; ++k) {
    waves.real[k] += share * (next.real[k] - waves.real[k]);
    waves.imaginary[k] += share * (next.imaginary[k] - waves.imaginary[k]);
  }
  return waves;
}

Distribution SpectrumTable::final_scores(const Position& position) const {
  std::vector<double> chances;
  chances.reserve(waves_by_points_.size());
  for (const Waves& points : waves_by_points_)
    chances.push_back((1 + overlap(waves_of(position.state), points)) /
                      static_cast<double>(waves_by_points_.size()));
  return {position.banked, chances};
}

std::shared_ptr<const Valuation> SpectrumTable::payoffs(std::shared_ptr<const SpectrumTable> table,
                                                        const Payoff& payoff, int least) {
  return std::make_shared<Payoffs>(std::move(table), payoff, least);
}

}  // namespace rollwise::impl
