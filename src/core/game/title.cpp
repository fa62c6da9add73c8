#include "core/game/title.hpp"

#include <algorithm>

namespace rollwise::impl {

TitleChange Title::contend(Claim claim) {
  std::erase_if(latest_, [&](Claim earlier) { return earlier.seat == claim.seat; });
  latest_.push_back(claim);
  if (!holder_) {
    holder_ = claim;
    return TitleChange::claimed;
  }
  const int order = rules_->compare(claim.roll, holder_->roll).order;
  if (claim.seat == holder_->seat) return replace_holders_roll(claim, order);
  if (order <= 0) return order == 0 ? TitleChange::tied : TitleChange::fell_short;
  holder_ = claim;
  return TitleChange::taken;
}

TitleChange Title::replace_holders_roll(Claim claim, int order) {
  if (order <= 0 && !rules_->customs().latest_stands) return TitleChange::kept;
  // A holder who throws lower has given up the lead, so among equal rolls it then goes to the oldest.
  const auto is_lower = [&](Claim a, Claim b) { return rules_->compare(a.roll, b.roll).order < 0; };
  const Claim leader = order >= 0 ? claim : *std::max_element(latest_.begin(), latest_.end(), is_lower);
  holder_ = leader;
  if (leader.seat != claim.seat) return TitleChange::passed;
  return order > 0 ? TitleChange::improved : TitleChange::replaced;
}

std::vector<Threat> threats_to(const LadderRules& rules, const std::optional<Claim>& holder) {
  std::vector<Threat> threats(rules.ranks().size());
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    if (!rules.contends(roll) || (holder && rules.compare(roll, holder->roll).order <= 0)) continue;
    Threat& threat = threats[rules.rank_of(roll)];
    threat.rank = rules.rank_of(roll);
    threat.rolls.push_back(static_cast<RollId>(roll));
    threat.ways += rules.hands().ways(roll);
  }
  std::erase_if(threats, [](const Threat& threat) { return threat.rolls.empty(); });
  for (Threat& threat : threats) {
    std::stable_sort(threat.rolls.begin(), threat.rolls.end(),
                     [&](RollId a, RollId b) { return rules.compare(a, b).order < 0; });
  }
  return threats;
}

std::int64_t ways_of(const std::vector<Threat>& threats) {
  std::int64_t ways = 0;
  for (const Threat& threat : threats) ways += threat.ways;
  return ways;
}

}  // namespace rollwise::impl
