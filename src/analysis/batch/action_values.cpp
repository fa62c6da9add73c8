#include "analysis/batch/action_values.hpp"

#include <algorithm>

namespace rollwise::impl {

void ActionValues::prepare(const Spot& spot) {
  if (prepared_ && prepared_->state == spot.state && prepared_->in_hand.rolls_left >= spot.in_hand.rolls_left)
    return;
  turn_.compute(*valuation_, {spot.state}, spot.in_hand.rolls_left);
  prepared_ = spot;
}

double ActionValues::of_legal(const Spot& spot, int action) const {
  const auto [roll, rolls_left, call] = spot.in_hand;
  return action < space_->masks()
             ? turn_.keep_value(space_->kept(roll, action), rolls_left)
             : turn_.value({.fill = space_->fill(spot, action - space_->masks())}, spot.in_hand);
}

void ActionValues::write(const Spot& spot, double* values) {
  std::fill_n(values, space_->actions(), no_value);
  if (spot.state.is_full()) return;
  prepare(spot);
  const int masks = space_->masks();
  for (int mask = space_->may_throw(spot) ? masks - 1 : 0; mask-- > 0;) values[mask] = of_legal(spot, mask);
  for (BoxSet left = space_->legal_boxes(spot); left != 0; left &= left - 1)
    values[masks + std::countr_zero(left)] = of_legal(spot, masks + std::countr_zero(left));
}

int ActionValues::best(const Spot& spot) {
  prepare(spot);
  return space_->action_of(spot.in_hand.roll, turn_.best_move(spot.in_hand));
}

double ActionValues::loss(const Spot& spot, int action) {
  prepare(spot);
  const double lost =
      turn_.best_value(spot.in_hand) - (space_->is_legal(spot, action) ? of_legal(spot, action) : 0);
  return lost > tie_tolerance ? lost : 0;
}

}  // namespace rollwise::impl
