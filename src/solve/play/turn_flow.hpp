#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {

struct FillChance {
  Fill fill;
  double chance;
};

// Works out how likely a turn is to end in each way, under the best play. Use one for each thread.
class alignas(64) TurnFlow {
 public:
  explicit TurnFlow(const TurnModel& model) : turn_(model), first_rolls_left_(model.rules().throws() - 1) {}

  // For each state, into the same place of `endings`: from the dice in hand, or else from before the first
  // throw. Neighbours that differ only in their upper sum are worked out together.
  void compute(const Valuation& valuation, std::span<const CardState> states, std::optional<InHand> in_hand,
               std::span<std::vector<FillChance>> endings);
  // From a keep, whose throw uses one of the rolls left.
  void compute_after_keep(const Valuation& valuation, CardState state, HandId keep, int rolls_left,
                          std::vector<FillChance>& endings);

 private:
  void follow(std::optional<HandId> held, std::span<std::vector<FillChance>> endings);

  TurnBlock turn_;
  int first_rolls_left_;
  std::vector<Position> positions_;
};

}  // namespace rollwise::impl
