#pragma once

#include <cstdint>
#include <vector>

#include "core/model/column_space.hpp"

namespace rollwise::impl {

// The card states with equally many open boxes. StateSpace explains rows and lanes.
struct LayerSize {
  std::uint64_t sets = 0;   // of open boxes
  std::uint64_t lanes = 0;  // for one count of throws in hand
  int saved_counts = 1;
  double chains = 1;  // A turn is solved about so many times, since each box that may be announced adds one.
  std::uint64_t rows = 0;

  [[nodiscard]] std::uint64_t states() const { return lanes * saved_counts; }
};

// The layers stand by how many boxes are open.
using LayerSizes = std::vector<LayerSize>;

// Counts the states that can follow from one start without listing them, so it is quick for any game. A layer
// that is far too large for any machine is counted only up to a trillion.
class Census {
 public:
  Census(const CardRules& rules, const CardState& start);

  [[nodiscard]] const CardState& start() const { return start_; }
  [[nodiscard]] const LayerSizes& layer_sizes() const { return sizes_; }
  // Says whether the player has a choice of boxes, so that the states multiply with each round.
  [[nodiscard]] bool branches() const { return rules_.column_count() > 1 || rules_.order(0) == Order::free; }
  // Counts the sets of open boxes alone, which is far quicker than a census.
  static double count_sets(const CardRules& rules, const CardState& start);

 protected:
  const CardRules& rules_;
  CardState start_;
  std::vector<ColumnSpace> columns_;
  LayerSizes sizes_;
};

}  // namespace rollwise::impl
