#include "solve/turn/turn_values.hpp"

#include <algorithm>

namespace rollwise::impl {

void TurnValues::compute(const Valuation& valuation, const Position& position, int rolls_left) {
  const CardRules& rules = model_->rules();
  valuation_ = &valuation;
  position_ = position;
  spare_ = rules.spare_throws(position.state.saved);
  locked_ = rules.locked_boxes(position.state);
  ending_values_.resize(first_ending(rolls_left) + model_->ending_count());
  for (int left = -spare_; left <= (rules.counts_throws() ? rolls_left : 0); ++left) value_stops(left);
  keeps_.compute(rolls_left + spare_);
}

void TurnValues::value_stops(int rolls_left) {
  const CardRules& rules = model_->rules();
  const std::span<double> stop = keeps_.stop_values(rolls_left + spare_);
  std::fill(stop.begin(), stop.end(), 0.0);
  // Most boxes lead to one state whatever they score. Looked up together, their cache misses overlap.
  const BoxSet plain =
      valuation_->is_additive() ? rules.next_boxes(position_.state.open) & ~rules.remembered_boxes() : 0;
  const int gained = rules.throws_gained(rolls_left);
  std::array<double, max_boxes> to_come{};
  for (BoxSet left = plain; left != 0; left &= left - 1) {
    const int box = std::countr_zero(left);
    to_come[box] = valuation_->value({rules.after(position_.state, {.box = box, .throws = gained})});
  }

  double best_zero = 0;
  double* const by_index = &ending_values_[first_ending(rolls_left)];
  model_->for_each_ending(position_.state, rolls_left, [&](const TurnEnd& ending) {
    const Fill fill = ending.fill;
    const double worth = has_box(plain, fill.box)
                             ? position_.banked + fill.points + fill.extra + to_come[fill.box]
                             : value(fill);
    if (ending.index >= 0) by_index[ending.index] = worth;
    if (ending.rolls.empty()) best_zero = std::max(best_zero, worth);
    for (const RollId roll : ending.rolls) stop[roll] = stop[roll] > worth ? stop[roll] : worth;
  });
  for (double& worth : stop.subspan(model_->special_rolls())) worth = worth > best_zero ? worth : best_zero;
}

double TurnValues::value(Fill fill) const {
  const CardRules& rules = model_->rules();
  return valuation_->value(
      {rules.after(position_.state, fill), position_.banked + rules.gain(position_.state, fill)});
}

double TurnValues::value(const Move& move, int rolls_left) const {
  return move.keep ? keeps_.keep(model_->rules().hands().id(*move.keep), rolls_left + spare_)
                   : value(move.fill);
}

Move TurnValues::best_move(RollId roll, int rolls_left) const {
  if (const auto keep = keeps_.best_keep(roll, rolls_left + spare_))
    return {.keep = model_->rules().hands().dice(*keep)};
  return {.fill = best_fill(roll, rolls_left)};
}

Fill TurnValues::best_fill(RollId roll, int rolls_left) const {
  const double good_enough = keeps_.stop(roll, rolls_left + spare_) - tie_tolerance;
  if (roll < model_->special_rolls()) {
    const Fills fills = model_->rules().legal_fills(position_.state, roll, rolls_left);
    return *std::find_if(fills.begin(), fills.end() - 1,
                         [&](Fill fill) { return value(fill) >= good_enough; });
  }
  const double* const by_index = &ending_values_[first_ending(rolls_left)];
  for (BoxSet left = model_->rules().next_boxes(position_.state.open);; left &= left - 1) {
    const int index = model_->ending_of(roll, std::countr_zero(left), locked_);
    if (by_index[index] >= good_enough || (left & (left - 1)) == 0) return model_->fill_of(index, rolls_left);
  }
}

}  // namespace rollwise::impl
