#pragma once

#include <string>

#include "party/recommend.hpp"
#include "rules/rule_set.hpp"

namespace rollwise::cli {

std::string party_heading(const RuleSet& rules, const Party& party);
std::string forecast_text(const LadderRules& rules, const Party& party, const Forecast& forecast);
std::string recommendation_text(const LadderRules& rules, const Party& party, const Recommendation& advice);

}  // namespace rollwise::cli
