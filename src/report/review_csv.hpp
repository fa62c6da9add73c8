#pragma once

#include <string>

#include "game/trend.hpp"

namespace rollwise {

// A row for each step.
std::string review_csv(const CardGame& game, const GameReview& review);
// A row for each player in each game.
std::string trends_csv(const std::vector<Trend>& trends);

}  // namespace rollwise
