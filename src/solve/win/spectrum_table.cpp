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
  // With saved throws, each count of them has a chain of its own.
  const double chains = model.shares_chains() ? (sizes[0].saved_counts + 1) / 4.0 : 1;
  const MeanPlan plan(model, sizes);
  return {slower_to_follow(model) * chains * plan.cost.seconds, plan.cost.bytes + sizeof(Waves) * plan.kept};
}

SpectrumTable::SpectrumTable(const TurnModel& model, CardState start, std::shared_ptr<const MeanTable> means,
                             const Job& job)
    : means_(std::move(means)),
      space_(means_->space()->start() == start ? means_->space()
                                               : std::make_shared<StateSpace>(model.census(start))),
      waves_by_points_(period_for(*means_, *space_)),
      waves_(space_->size()) {
  for (std::size_t points = 0; points < waves_by_points_.size(); ++points) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(points) / static_cast<double>(waves_by_points_.size());
    for (int k = 0; k < frequencies; ++k) {
      waves_by_points_[points].real[k] = static_cast<float>(std::cos(angle * (k + 1)));
      waves_by_points_[points].imaginary[k] = static_cast<float>(std::sin(angle * (k + 1)));
    }
  }
  const StateSpace& space = *space_;
  space.for_each_state(0, [&](CardState full) { waves_[space.index(full)] = waves_of_points(0); });

  std::vector<TurnBlock> turns(job.threads, TurnBlock(model));
  solve_backward(space, job, task, [&](SetId set, int worker) {
    std::vector<CardState> states;
    space.for_each_state(set, [&](CardState state) { states.push_back(state); });
    const auto endings = turns[worker].endings_from(*means_, states);
    for (std::size_t index = 0; const CardState& state : states) {
      Waves sum;
      for (const auto& [fill, chance] : endings[index++]) {
        add_product(sum, static_cast<float>(chance), waves_[space.index_after(state, fill)],
                    waves_of_points(model.gain(state, fill)));
      }
      waves_[space.index(state)] = sum;
    }
  });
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
