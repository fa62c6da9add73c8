#pragma once

#include <string>

#include "analysis/card/trend.hpp"
#include "platform/language.hpp"

namespace rollwise::impl {

// A row for each step.
std::string review_csv(const CardGame& game, const GameReview& review, const Language& language);
// A row for each player in each game.
std::string trends_csv(const std::vector<Trend>& trends, const Language& language);

}  // namespace rollwise::impl
