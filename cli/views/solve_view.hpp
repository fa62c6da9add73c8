#pragma once

#include <array>
#include <string>

#include "solve/advice.hpp"
#include "solve/comparison.hpp"

namespace rollwise::impl::cli {

// The spread, percentiles and a histogram.
std::string distribution_text(const Distribution& scores);
std::string outlook_text(const CardRules& rules, BoxSet open, const CardOutlook& outlook);
std::string comparison_text(const GameComparison& comparison, const std::array<std::string, 2>& names);
std::string disagreements_text(const CardRules& rules, const std::vector<Disagreement>& disagreements);

}  // namespace rollwise::impl::cli
