#include "solve/play/turn_flow.hpp"

namespace rollwise::impl {

void TurnFlow::compute(const Valuation& valuation, std::span<const CardState> states,
                       std::optional<InHand> in_hand, std::span<std::vector<FillChance>> endings) {
  positions_.clear();
  for (const CardState state : states) positions_.push_back({state});
  for (std::size_t first = 0; first < states.size();) {
    const auto block = TurnBlock::first_block(std::span(positions_).subspan(first));
    turn_.compute(valuation, block, in_hand ? in_hand->rolls_left : first_rolls_left_);
    follow(in_hand ? std::optional(in_hand->roll) : std::nullopt, endings.subspan(first, block.size()));
    first += block.size();
  }
}

void TurnFlow::compute_after_keep(const Valuation& valuation, CardState state, HandId keep, int rolls_left,
                                  std::vector<FillChance>& endings) {
  const Position position{state};
  turn_.compute(valuation, {&position, 1}, rolls_left);
  follow(keep, {&endings, 1});
}

void TurnFlow::follow(std::optional<HandId> held, std::span<std::vector<FillChance>> endings) {
  const std::span<const LaneBlock> chances = turn_.follow(held);
  for (std::size_t lane = 0; lane < endings.size(); ++lane) {
    endings[lane].clear();
    for (const int move : turn_.endings()) {
      if (const double chance = chances[move].lanes[lane]; chance > 0)
        endings[lane].push_back({turn_.fill(move), chance});
    }
  }
}

}  // namespace rollwise::impl
