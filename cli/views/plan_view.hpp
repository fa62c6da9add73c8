#pragma once

#include <string>

#include "analysis/party/recommend.hpp"
#include "core/rules/rule_set.hpp"

namespace rollwise::impl::cli {

std::string party_heading(const RuleSet& rules, const Party& party);
std::string forecast_text(const LadderRules& rules, const Party& party, const Forecast& forecast);
std::string recommendation_text(const LadderRules& rules, const Party& party, const Recommendation& advice);

}  // namespace rollwise::impl::cli
