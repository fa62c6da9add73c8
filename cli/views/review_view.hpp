#pragma once

#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// The verdict, the better move and the reason, in a sentence or two.
std::string mistake_text(const CardRules& rules, const Decision& decision, const Reason& reason);
// Every step, then each player's account.
std::string review_text(const CardGame& game, const GameReview& review);
// Where each full card falls among optimal games.
std::string percentiles_text(const Review& review);
std::string trends_text(const std::vector<Trend>& trends);

}  // namespace rollwise::impl::cli
