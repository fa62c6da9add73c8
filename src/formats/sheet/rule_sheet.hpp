#pragma once

#include <string>

#include "core/rules/rule_set.hpp"
#include "platform/language.hpp"

namespace rollwise::impl {

// One A4 page of HTML that needs no script and no other file: the rules for a table of a ladder game, or a
// blank scorecard for a card game. Names and customs are in Chinese and in English, whatever the language.
std::string rule_sheet(const RuleSet& rules, const Language& language);

}  // namespace rollwise::impl
