#include "engine/solvers.hpp"

#include <algorithm>

namespace rollwise::impl {

std::shared_ptr<Solver> Solvers::bring_forward(const RuleSet& rules) {
  auto known = std::find_if(kept_.begin(), kept_.end(),
                            [&](const auto& solver) { return solver->rule_set().is_same_as(rules); });
  if (known == kept_.end()) known = kept_.insert(known, std::make_shared<Solver>(rules, job_));
  std::rotate(kept_.begin(), known, known + 1);
  return kept_.front();
}

void Solvers::keep_others_within(std::uint64_t bytes) {
  constexpr std::size_t most_solvers = 16;
  std::uint64_t held = 0;
  std::size_t count = 1;
  for (; count < std::min(kept_.size(), most_solvers) && held + kept_[count]->bytes() <= bytes; ++count)
    held += kept_[count]->bytes();
  kept_.resize(count);
  kept_.front()->job().held_memory = held;
}

}  // namespace rollwise::impl
