#pragma once

#include <optional>
#include <vector>

#include "solve/play/outlook.hpp"

namespace rollwise::impl {

struct FillChance {
  Fill fill;
  double chance;
};

// Works out how likely a turn is to end in each way, under the best play. Use one for each thread.
class alignas(64) TurnFlow {
 public:
  explicit TurnFlow(const TurnModel& model);

  // `in_hand` may also hold a keep, whose throw then uses one of the rolls left.
  void compute(const Valuation& valuation, CardState state, std::optional<InHand> in_hand,
               std::vector<FillChance>& endings);

 private:
  void throw_dice();

  const TurnModel& model_;
  TurnValues values_;
  std::vector<double> held_;     // by hand
  std::vector<double> stopped_;  // by roll
  std::vector<double> by_score_;
};

}  // namespace rollwise::impl
