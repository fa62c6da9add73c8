#include "solve/turn/turn_values.hpp"

#include <algorithm>

namespace rollwise::impl {

void TurnValues::compute(const Valuation& valuation, const Position& position, int rerolls) {
  valuation_ = &valuation;
  position_ = position;
  const std::span<double> stop = keeps_.stop_values();
  std::fill(stop.begin(), stop.end(), 0.0);
  // Most lower boxes lead to one state whatever they score. Looked up together, their cache misses overlap.
  const CardRules& rules = model_->rules();
  const BoxSet joker_box = rules.joker().box < 0 ? 0 : box_bit(rules.joker().box);
  const BoxSet plain = valuation.is_additive() ? position.state.open & ~rules.upper_boxes() & ~joker_box : 0;
  std::array<double, max_boxes> to_come{};
  for (BoxSet left = plain; left != 0; left &= left - 1) {
    const int box = std::countr_zero(left);
    to_come[box] = valuation.value({rules.after(position.state, {box})});
  }

  double best_zero = 0;
  model_->for_each_ending(position.state, [&](const TurnEnd& ending) {
    const Fill fill = ending.fill;
    const double worth = has_box(plain, fill.box)
                             ? position.banked + fill.points + fill.extra + to_come[fill.box]
                             : value(fill);
    if (ending.score >= 0) score_values_[ending.score] = worth;
    if (ending.rolls.empty()) best_zero = std::max(best_zero, worth);
    for (const RollId roll : ending.rolls) stop[roll] = stop[roll] > worth ? stop[roll] : worth;
  });
  for (double& worth : stop.subspan(model_->joker_rolls())) worth = worth > best_zero ? worth : best_zero;
  keeps_.compute(rerolls);
}

double TurnValues::value(Fill fill) const {
  const CardRules& rules = model_->rules();
  return valuation_->value(
      {rules.after(position_.state, fill), position_.banked + rules.gain(position_.state, fill)});
}

double TurnValues::value(const Move& move, int rerolls_left) const {
  return move.keep ? keeps_.keep(model_->rules().hands().id(*move.keep), rerolls_left) : value(move.fill);
}

Move TurnValues::best_move(RollId roll, int rerolls_left) const {
  if (const auto keep = keeps_.best_keep(roll, rerolls_left))
    return {.keep = model_->rules().hands().dice(*keep)};
  return {.fill = best_fill(roll)};
}

Fill TurnValues::best_fill(RollId roll) const {
  const double good_enough = keeps_.roll(roll, 0) - tie_tolerance;
  if (roll < model_->joker_rolls()) {
    const Fills fills = model_->rules().legal_fills(position_.state, roll);
    return *std::find_if(fills.begin(), fills.end() - 1,
                         [&](Fill fill) { return value(fill) >= good_enough; });
  }
  for (BoxSet open = position_.state.open;; open &= open - 1) {
    const int score = model_->score_of(roll, std::countr_zero(open));
    if (score_values_[score] >= good_enough || std::has_single_bit(open)) return model_->scores()[score].fill;
  }
}

}  // namespace rollwise::impl
