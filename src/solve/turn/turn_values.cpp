#include "solve/turn/turn_values.hpp"

#include <algorithm>

namespace rollwise::impl {

void TurnValues::compute(const Valuation& valuation, const Position& position, int rolls_left) {
  valuation_ = &valuation;
  position_ = position;
  spare_ = model_->spare_throws(position.state);
  ending_values_.resize(first_ending(rolls_left) + model_->ending_count());
  for (int left = -spare_; left <= (model_->counts_throws() ? rolls_left : 0); ++left) value_stops(left);
  keeps_.compute(rolls_left + spare_);
}

void TurnValues::value_stops(int rolls_left) {
  const bool is_additive = valuation_->is_additive();
  const CardModel::SharedFollowers<double> to_come(*model_, position_.state, rolls_left, [&](Fill fill) {
    return is_additive ? valuation_->value({model_->after(position_.state, fill)}) : 0;
  });
  const std::span<double> stop = keeps_.stop_values(rolls_left + spare_);
  std::fill(stop.begin(), stop.end(), no_value);
  double for_any_roll = no_value;
  double* const by_number = &ending_values_[first_ending(rolls_left)];
  model_->for_each_ending(position_.state, rolls_left, [&](const TurnEnd& ending) {
    const Fill fill = ending.fill;
    const double worth =
        is_additive && to_come.has(fill) ? position_.banked + fill.sum() + to_come[fill] : value(fill);
    by_number[ending.number] = worth;
    if (ending.rolls.empty()) for_any_roll = std::max(for_any_roll, worth);
    for (const RollId roll : ending.rolls) stop[roll] = stop[roll] > worth ? stop[roll] : worth;
  });
  for (double& worth : stop.subspan(model_->special_rolls()))
    worth = worth > for_any_roll ? worth : for_any_roll;
}

double TurnValues::value(const Move& move, int rolls_left) const {
  return move.keep ? keep_value(model_->hands().id(*move.keep), rolls_left) : value(move.fill);
}

Move TurnValues::best_move(RollId roll, int rolls_left, bool must_stop) const {
  if (const auto keep = must_stop ? std::nullopt : keeps_.best_keep(roll, rolls_left + spare_))
    return {.keep = model_->hands().dice(*keep)};
  return {.fill = best_fill(roll, rolls_left)};
}

Fill TurnValues::best_fill(RollId roll, int rolls_left) const {
  const double good_enough = keeps_.stop(roll, rolls_left + spare_) - tie_tolerance;
  const double* const by_number = &ending_values_[first_ending(rolls_left)];
  const CardModel::Choices choices(*model_, position_.state);
  for (BoxSet left = choices.boxes(roll);; left &= left - 1) {
    const int box = std::countr_zero(left);
    if (by_number[choices.ending(roll, box)] >= good_enough || std::has_single_bit(left))
      return choices.fill({roll, rolls_left}, box);
  }
}

}  // namespace rollwise::impl
