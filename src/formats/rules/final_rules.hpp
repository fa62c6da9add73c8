#pragma once

#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

// The shipped final, with the party's ranks for the champion prize and its custom for a die out of the bowl.
// Fails if the party has no champion prize.
RuleSet final_rules(const RuleSet& party);

}  // namespace rollwise::impl
