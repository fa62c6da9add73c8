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

  // From the dice in hand, or else from before the first throw.
  void compute(const Valuation& valuation, CardState state, std::optional<InHand> in_hand,
               std::vector<FillChance>& endings);
  // From a keep, whose throw uses one of the rolls left.
  void compute_after_keep(const Valuation& valuation, CardState state, HandId keep, int rolls_left,
                          std::vector<FillChance>& endings);

 private:
  void throw_dice();
  void play_on(CardState state, int rolls_left, std::vector<FillChance>& endings);
  void collect(int rolls_left, std::vector<FillChance>& endings);

  const TurnModel& model_;
  TurnValues values_;
  std::vector<double> held_;     // by hand
  std::vector<double> stopped_;  // by roll
  std::vector<double> by_ending_;
};

}  // namespace rollwise::impl
