#include "analysis/card/levels.hpp"

#include <array>

namespace rollwise::impl {
namespace {

struct Weakness {
  double foresight;  // The bot sees this share of what the rest of the card is worth.
  double whim;       // It misjudges an open box by at most so many mean scores of a box.
  double haste;      // `Bot` explains this.
};

// These go by level, and were tuned to give the means in docs/playing.md.
constexpr std::array<Weakness, 3> weaknesses{{{0, 0.9, 1.55}, {0.2, 0.5, 0.32}, {0.55, 0.3, 0.1}}};

// Even a beginner knows what a box gives for nothing, and does not waste one that takes any roll.
double one_throw_mean(const CardRules& rules, int box) {
  double mean = 0;
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll)
    mean += rules.hands().chance(roll) * rules.points(roll, box);
  return rules.weight(box) * mean;
}

class Misjudged final : public Valuation {
 public:
  Misjudged(std::shared_ptr<const Valuation> means, Weakness weakness, const CardRules& rules,
            const CardState& state, Random random)
      : rules_(rules), means_(std::move(means)), foresight_(weakness.foresight), guesses_(rules.box_count()) {
    const double mean_box = means_->value({state}) / state.turns_left();
    constexpr int steps = 1000;
    for (int box = 0; box < rules.box_count(); ++box) {
      const double whim = 1.0 * (random.below(steps + 1) + random.below(steps + 1)) / steps;
      guesses_[box] = (1 - foresight_) * one_throw_mean(rules, box) + weakness.whim * mean_box * whim;
    }
  }

  [[nodiscard]] double value(const Position& position) const override {
    return as_believed(position, means_->value({position.state}));
  }
  void value_all(std::span<const Position> positions, double* values) const override {
    std::vector<Position> cards(positions.begin(), positions.end());
    for (Position& card : cards) card.banked = 0;
    means_->value_all(cards, values);
    for (const Position& position : positions) {
      *values = as_believed(position, *values);
      ++values;
    }
  }
  [[nodiscard]] double error() const override { return means_->error(); }
  [[nodiscard]] bool is_additive() const override { return true; }

 private:
  [[nodiscard]] double as_believed(const Position& position, double to_come) const {
    double value = position.banked + foresight_ * to_come;
    for (int column = 0; column < rules_.column_count(); ++column) {
      for (BoxSet left = position.state.columns[column].open; left != 0; left &= left - 1)
        value += guesses_[rules_.box_at(column, std::countr_zero(left))];
    }
    return value;
  }

  const CardRules& rules_;
  std::shared_ptr<const Valuation> means_;
  double foresight_;
  std::vector<double> guesses_;  // These are its guesses at the worth of each open box.
};

}  // namespace

Bot bot_at(Level level, const Solver& solver, std::shared_ptr<const Valuation> means, const CardState& state,
           Random whims) {
  if (level >= Level::perfect) return {solver.model(), std::move(means)};
  const Weakness weakness = weaknesses[static_cast<std::size_t>(level)];
  return {solver.model(),
          std::make_shared<Misjudged>(std::move(means), weakness, solver.rules(), state, whims),
          weakness.haste};
}

}  // namespace rollwise::impl
