#include "solve/play/turn_flow.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {

TurnFlow::TurnFlow(const TurnModel& model)
    : model_(model),
      values_(model),
      held_(model.rules().hands().count()),
      stopped_(model.rules().hands().roll_count()),
      by_ending_(model.ending_count()) {}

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
  const int rolls_left = in_hand ? in_hand->rolls_left : model_.rules().throws() - 1;
  values_.compute(valuation, {state}, rolls_left);
  if (in_hand) {
    held_[in_hand->roll] = 1;
  } else {
    std::copy_n(model_.graph().chances(), stopped_.size(), held_.begin());
  }
  play_on(state, rolls_left, endings);
}

void TurnFlow::compute_after_keep(const Valuation& valuation, CardState state, HandId keep, int rolls_left,
                                  std::vector<FillChance>& endings) {
  values_.compute(valuation, {state}, rolls_left);
  held_[keep] = 1;
  throw_dice();
  play_on(state, rolls_left - 1, endings);
}

void TurnFlow::play_on(CardState state, int rolls_left, std::vector<FillChance>& endings) {
  const CardRules& rules = model_.rules();
  const int rolls = rules.hands().roll_count();
  const int last = -rules.spare_throws(state.saved);
  endings.clear();
  for (int left = rolls_left; left > last; --left) {
    for (int roll = 0; roll < rolls; ++roll) {
      const double chance = std::exchange(held_[roll], 0);
      if (chance == 0) continue;
      const auto keep = values_.best_keep(roll, left);
      (keep ? held_[*keep] : stopped_[roll]) += chance;
    }
    if (rules.counts_throws()) collect(left, endings);
    throw_dice();
  }
  for (int roll = 0; roll < rolls; ++roll) stopped_[roll] += std::exchange(held_[roll], 0);
  collect(last, endings);
}

// Turns the chances of the rolls that have stopped into those of their endings.
void TurnFlow::collect(int rolls_left, std::vector<FillChance>& endings) {
  for (std::size_t roll = 0; roll < stopped_.size(); ++roll) {
    const double chance = std::exchange(stopped_[roll], 0);
    if (chance == 0) continue;
    const TurnEnd ending = values_.best_ending(static_cast<RollId>(roll), rolls_left);
    if (ending.index < 0) {
      endings.push_back({ending.fill, chance});
    } else {
      by_ending_[ending.index] += chance;
    }
  }
  for (int index = 0; index < model_.ending_count(); ++index) {
    if (const double chance = std::exchange(by_ending_[index], 0); chance > 0)
      endings.push_back({model_.fill_of(index, rolls_left), chance});
  }
}

}  // namespace rollwise::impl
