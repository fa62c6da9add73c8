#include "analysis/coach/prospects.hpp"

#include <algorithm>

#include "platform/sorting.hpp"

namespace rollwise::impl {

Prospects::Prospects(Solver& solver, const Position& position, InHand in_hand, bool waits)
    : rules_(solver.rules()),
      position_(position),
      in_hand_(in_hand),
      means_(solver.points(position.state)),
      turn_(solver.model()) {
  turn_.compute(*means_, position, in_hand.rolls_left);
  const CardState& state = position.state;
  if (!rules_.is_plain() || error() > 0) {
    knows_bonus_chance_ = false;
    features_ = solver.features();
    return;
  }
  if ((state.columns[0].open & rules_.upper_boxes()) == 0 || state.columns[0].upper >= rules_.upper_cap())
    return;
  if (waits || solver.is_quick(state)) bonuses_ = solver.bonuses(state, BonusTally::points);
  const bool has_steps = !rules_.bonus().steps.empty();
  if (waits && has_steps) bonus_chances_ = solver.bonuses(state, BonusTally::chance);
  knows_bonus_chance_ = (has_steps ? bonus_chances_ : bonuses_) != nullptr;
}

double Prospects::bonus_chance(const CardState& state) const {
  if (rules_.bonus_for(state.columns[0].upper) > 0) return 1;
  if (bonus_chances_) return bonus_chances_->to_come(state);
  return bonuses_ ? bonuses_->to_come(state) / rules_.bonus().points : 0;
}

Leanings Prospects::leanings_of(Fill fill) const {
  if (!features_) return {};
  const RoughGuess& guess = features_->guess();
  const ColumnState& before = position_.state.columns[rules_.column_of(fill.box)];
  const ColumnState after = rules_.after(before, fill);
  const double times = rules_.columns()[rules_.column_of(fill.box)].times;
  return {times * (rules_.bonus_gain(before, fill) + double{guess.bonus(after)} - guess.bonus(before)),
          rules_.completes_spread(before, fill.box)
              ? 0
              : times * (double{guess.spread(after)} - guess.spread(before))};
}

Prospect Prospects::of(const Move& move, const TurnValues& guide) const {
  const CardState& state = position_.state;
  Prospect prospect{move};
  std::vector<Aim> by_box(rules_.box_count());
  double bonus_chance_after = 0;
  for (const auto& [fill, chance] : guide.endings_after(move, in_hand_)) {
    const CardState after = rules_.after(state, fill);
    const int gain = rules_.gain(state, fill);
    by_box[fill.box].chance += chance;
    by_box[fill.box].points += chance * fill.points;
    by_box[fill.box].scored += fill.points > 0 ? chance : 0;
    prospect.expected += chance * means_->value({after, position_.banked + gain});
    const auto [bonus, spread] = leanings_of(fill);
    prospect.leanings.bonus += chance * bonus;
    prospect.leanings.spread += chance * spread;
    const int column = rules_.column_of(fill.box);
    prospect.now += chance * (rules_.own_gain(fill) + rules_.columns()[column].times *
                                                          rules_.spread_gain(state.columns[column], fill));
    prospect.gain += chance * gain;
    prospect.bonus += bonuses_ ? chance * (gain - rules_.own_gain(fill) + bonus_to_come(after)) : 0;
    prospect.throws += chance * fill.throws;
    bonus_chance_after += chance * bonus_chance(after);
  }
  if (knows_bonus_chance_) prospect.bonus_chance = std::min(bonus_chance_after, 1.0);
  for (int box = 0; box < rules_.box_count(); ++box) {
    const Aim& sums = by_box[box];
    if (sums.chance == 0) continue;
    prospect.aims.push_back({box, std::min(sums.chance, 1.0), sums.points / sums.chance, sums.scored});
  }
  sort_by_key(prospect.aims, [](const Aim& aim) { return -aim.chance; });
  return prospect;
}

double Prospects::worth_of(int box) const {
  const auto to_come = [&](CardState state) { return means_->value({state}) - bonus_to_come(state); };
  // Such a box is worth only what it does for the spread, which the leanings have until it is the last.
  if (rules_.weight(box) == 0) {
    const int column = rules_.column_of(box);
    const ColumnState& own = position_.state.columns[column];
    return rules_.completes_spread(own, box)
               ? rules_.columns()[column].times * double{features_->guess().spread(own)}
               : 0;
  }
  const auto [bonus, spread] = leanings_of({box});
  return to_come(position_.state) - to_come(rules_.after(position_.state, {box})) + bonus + spread;
}

}  // namespace rollwise::impl
