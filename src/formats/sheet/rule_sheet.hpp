#pragma once

#include <string>

#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

// One A4 page of HTML that needs no script and no other file: the rules for a table of a ladder game, or a
// blank scorecard for a card game.
std::string rule_sheet(const RuleSet& rules);

}  // namespace rollwise::impl
