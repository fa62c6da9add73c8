#include "analysis/coach/prospects.hpp"

#include <algorithm>
#include <array>

#include "platform/sorting.hpp"

namespace rollwise::impl {

Prospects::Prospects(Solver& solver, const Position& position, int rolls_left, bool waits)
    : rules_(solver.rules()),
      position_(position),
      rolls_left_(rolls_left),
      turn_(solver.model()),
      means_(solver.means(position.state)) {
  const CardState state = position.state;
  if ((state.open & rules_.upper_boxes()) == 0 || state.upper >= rules_.upper_cap()) return;
  if (waits || solver.is_quick(state)) bonuses_ = solver.bonuses(state, BonusTally::points);
  const bool has_steps = !rules_.bonus().steps.empty();
  if (waits && has_steps) bonus_chances_ = solver.bonuses(state, BonusTally::chance);
  knows_bonus_chance_ = (has_steps ? bonus_chances_ : bonuses_) != nullptr;
}

double Prospects::bonus_chance(CardState state) const {
  if (rules_.bonus_for(state.upper) > 0) return 1;
  if (bonus_chances_) return bonus_chances_->to_come(state);
  return bonuses_ ? bonuses_->to_come(state) / rules_.bonus().points : 0;
}

Prospect Prospects::of(const Move& move, const Valuation& guide) {
  const CardState state = position_.state;
  std::vector<FillChance> endings{{move.fill, 1}};
  if (move.keep) {
    const InHand kept{rules_.hands().id(*move.keep), rolls_left_};
    endings = turn_.endings_from(guide, {&state, 1}, kept, position_.banked)[0];
  }
  Prospect prospect{move};
  std::array<Aim, max_boxes> by_box{};
  double bonus_chance_after = 0;
  for (const auto& [fill, chance] : endings) {
    const CardState after = rules_.after(state, fill);
    const int gain = rules_.gain(state, fill);
    by_box[fill.box].chance += chance;
    by_box[fill.box].points += chance * fill.points;
    by_box[fill.box].scored += fill.points > 0 ? chance : 0;
    prospect.expected += chance * means_->value({after, position_.banked + gain});
    prospect.now += chance * fill.sum();
    prospect.gain += chance * gain;
    prospect.bonus += bonuses_ ? chance * (gain - fill.sum() + bonus_to_come(after)) : 0;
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
  return to_come(position_.state) - to_come(rules_.after(position_.state, {box}));
}

}  // namespace rollwise::impl
