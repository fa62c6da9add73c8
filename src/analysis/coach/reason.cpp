#include "analysis/coach/reason.hpp"

#include <algorithm>

#include "analysis/coach/prospects.hpp"

namespace rollwise::impl {
namespace {

// Gives the box of the aim that has the highest `measure(box)`.
int highest_among(const std::vector<Aim>& aims, const auto& measure) {
  const auto is_lower = [&](const Aim& a, const Aim& b) { return measure(a.box) < measure(b.box); };
  return std::max_element(aims.begin(), aims.end(), is_lower)->box;
}

// Later turns gain from the boxes that are left open, and from the rest: throws in hand, and boxes that have
// scored and so let others pay.
void find_later_cause(Reason& reason, const CardRules& rules, double later) {
  double from_boxes = 0;
  for (int box = 0; box < rules.box_count(); ++box) from_boxes += reason.saving(box);
  const auto unlocking = [&](int box) {
    return rules.is_among(rules.watched_boxes(), box)
               ? reason.better.aim_at(box).scored - reason.worse.aim_at(box).scored
               : 0;
  };
  const int key = highest_among(reason.better.aims, unlocking);
  const int saved = highest_among(reason.worse.aims, [&](int box) { return reason.saving(box); });
  const bool has_other_cause = from_boxes < later / 2;
  constexpr double least_difference = 0.01;
  if (has_other_cause && reason.better.throws > reason.worse.throws + least_difference) {
    reason.cause = Reason::Cause::throws;
  } else if (has_other_cause && unlocking(key) > least_difference) {
    reason.cause = Reason::Cause::unlocks;
    reason.box = key;
  } else {
    reason.cause = reason.saving(saved) > later / 4 ? Reason::Cause::box : Reason::Cause::later;
    reason.box = saved;
  }
}

}  // namespace

Stakes stakes_of(Solver& solver, const Goal& goal, double expected, std::array<double, 2> chances) {
  // The best of several opponents beats what any one of them expects, so there the chance must say too.
  bool is_behind =
      expected < goal.target.value_or(0) - tie_tolerance || (goal.opponents.size() > 1 && chances[0] < 0.5);
  for (const Position& other : goal.opponents)
    is_behind = is_behind || expected < (other.state.is_full() ? other.banked : solver.expected(other));
  return {chances, goal.target, is_behind};
}

Reason reason_for(const Prospects& prospects, const Prospect& better, const Prospect& worse,
                  const std::optional<Stakes>& stakes) {
  Reason reason{.better = better,
                .worse = worse,
                .worths = std::vector<double>(prospects.rules().box_count()),
                .stakes = stakes,
                .error = prospects.error()};
  for (const Prospect* prospect : {&reason.better, &reason.worse}) {
    for (const Aim& aim : prospect->aims) reason.worths[aim.box] = prospects.worth_of(aim.box);
  }
  const double bonus = reason.bonus() + reason.toward_bonus();
  const double spread = reason.toward_spread();
  const double later = reason.later() - reason.toward_bonus() - spread;
  if (reason.gap() < std::max(near_tie_loss, reason.error)) {
    reason.cause = stakes ? Reason::Cause::goal : Reason::Cause::near_tie;
  } else if (std::max(bonus, spread) >= std::max(reason.now(), later)) {
    reason.cause = bonus >= spread ? Reason::Cause::bonus : Reason::Cause::spread;
  } else if (reason.now() >= later) {
    reason.cause = Reason::Cause::now;
  } else {
    find_later_cause(reason, prospects.rules(), later);
  }
  return reason;
}

}  // namespace rollwise::impl
