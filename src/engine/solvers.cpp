#include "engine/solvers.hpp"

#include <algorithm>

namespace rollwise::impl {

std::shared_ptr<Solvers::Desk> Solvers::desk_for(const RuleSet& rules) {
  // Every edit of a house rule is a new game, and each solver holds a model that the shelf does not count.
  constexpr std::size_t most_games = 16;
  const std::scoped_lock lock(office_->mutex);
  auto& desks = office_->desks;
  auto known = std::find_if(desks.begin(), desks.end(),
                            [&](const auto& desk) { return desk->solver.rule_set().is_same_as(rules); });
  if (known == desks.end())
    known = desks.insert(known, std::make_shared<Desk>(rules, office_->job, office_->shelf));
  std::rotate(desks.begin(), known, known + 1);
  desks.resize(std::min(desks.size(), most_games));
  return desks.front();
}

}  // namespace rollwise::impl
