#include "solve/play/turn_flow.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {

TurnFlow::TurnFlow(const TurnModel& model)
    : model_(model),
      values_(model),
      held_(model.rules().hands().count()),
      stopped_(model.rules().hands().roll_count()),
      by_score_(model.scores().size()) {}

// Moves the chance of every kept hand, a die at a time, onto whole rolls.
void TurnFlow::throw_dice() {
  const Hands& hands = model_.rules().hands();
  const int sides = hands.kind().sides;
  for (int hand = hands.empty(); hand >= hands.roll_count(); --hand) {
    const double share = std::exchange(held_[hand], 0) / sides;
    for (int face = 1; face <= sides; ++face) held_[hands.with(hand, face)] += share;
  }
}

void TurnFlow::compute(const Valuation& valuation, CardState state, std::optional<InHand> in_hand,
                       std::vector<FillChance>& endings) {
  const int rolls = model_.rules().hands().roll_count();
  int rerolls = in_hand ? in_hand->rolls_left : model_.rules().throws() - 1;
  values_.compute(valuation, {state}, rerolls);
  if (in_hand) {
    held_[in_hand->roll] = 1;
    if (in_hand->roll >= rolls) {
      throw_dice();
      --rerolls;
    }
  } else {
    std::copy_n(model_.graph().chances(), rolls, held_.begin());
  }
  for (int left = rerolls; left > 0; --left) {
    for (int roll = 0; roll < rolls; ++roll) {
      const double chance = std::exchange(held_[roll], 0);
      if (chance == 0) continue;
      const auto keep = values_.keeps().best_keep(roll, left);
      (keep ? held_[*keep] : stopped_[roll]) += chance;
    }
    throw_dice();
  }

  endings.clear();
  for (int roll = 0; roll < rolls; ++roll) {
    const double chance = std::exchange(held_[roll], 0) + std::exchange(stopped_[roll], 0);
    if (chance == 0) continue;
    const Fill fill = values_.best_fill(static_cast<RollId>(roll));
    if (roll < model_.joker_rolls()) {
      endings.push_back({fill, chance});
    } else {
      by_score_[model_.score_of(roll, fill.box)] += chance;
    }
  }
  for (const TurnEnd& ending : model_.scores()) {
    if (const double chance = std::exchange(by_score_[ending.score], 0); chance > 0)
      endings.push_back({ending.fill, chance});
  }
}

}  // namespace rollwise::impl
