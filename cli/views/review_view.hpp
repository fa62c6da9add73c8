#pragma once

#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// The verdict, the better move and the reason, in a sentence or two.
std::string mistake_text(const CardRules& rules, const Decision& decision);
// Where each full card falls among optimal games.
std::string percentiles_text(const Review& review);

}  // namespace rollwise::impl::cli
