#pragma once

#include <memory>
#include <vector>

#include "solve/learn/features.hpp"
#include "solve/learn/network_lanes.hpp"
#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// All that a network learns, as rows of equal length. Slopes and their means have the same shape.
//
//   a row for each feature        what it adds to the wide layer
//   a row for each narrow unit    its links from the wide layer
//   one row                       each narrow unit's start, and then its share in the value
//   the rest                      a plain number for each feature, and then for each exact case
class Weights {
 public:
  explicit Weights(const Features& features);

  [[nodiscard]] std::span<Wide> rows() { return rows_; }
  [[nodiscard]] std::span<const Wide> rows() const { return rows_; }
  [[nodiscard]] std::size_t first_link() const { return features_; }
  [[nodiscard]] std::size_t narrow_row() const { return features_ + narrow_units; }
  // Gives the number of a plain number, for a feature or for `features.count()` plus an exact case.
  [[nodiscard]] float& plain(std::size_t number) { return rows_[row_of_plain(number)][number % wide_units]; }
  [[nodiscard]] float plain(std::size_t number) const {
    return rows_[row_of_plain(number)][number % wide_units];
  }

 private:
  [[nodiscard]] std::size_t row_of_plain(std::size_t number) const {
    return narrow_row() + 1 + number / wide_units;
  }

  std::size_t features_;
  std::vector<Wide> rows_;
};

// How a network came about.
struct Schooling {
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  float error = 1;  // as `Valuation::error`
};

// Estimates the final score of a game that is too large to solve. It adds to the rough guess what it has
// learned that the guess misses: plain numbers for the card's features, and two layers over them for how they
// interact.
class Network final : public Valuation {
 public:
  // The wide and the narrow units for one card.
  struct Layers {
    Wide first;
    Narrow second;
  };

  Network(std::shared_ptr<const Features> features, Weights weights, Schooling schooling);

  [[nodiscard]] const Features& features() const { return *features_; }
  [[nodiscard]] const Weights& weights() const { return weights_; }
  [[nodiscard]] const Schooling& schooling() const { return schooling_; }
  // Lets `change(Weights&)` change the weights. No other thread may be using the network.
  void update(const auto& change) {
    change(weights_);
    lay_out();
  }

  [[nodiscard]] double value(const Position& position) const override {
    double value = 0;
    value_all({&position, 1}, &value);
    return value;
  }
  void value_all(std::span<const Position> positions, double* values) const override;
  [[nodiscard]] bool is_additive() const override { return true; }
  [[nodiscard]] double error() const override { return schooling_.error; }

  // Adds the inputs' rows to `start`, and gives their guess and their plain numbers in points.
  float take_in(const Inputs& inputs, const Wide& start, Wide& sum) const;
  // Gives the points that the layers add for a card with these parts.
  float think(std::span<const Wide> parts, Layers& layers) const;

 private:
  void lay_out();

  std::shared_ptr<const Features> features_;
  Weights weights_;
  Schooling schooling_;
  // The vector code wants these parts of the weights the other way round.
  std::array<Narrow, wide_units> links_{};
  Narrow starts_{};
};

}  // namespace rollwise::impl
