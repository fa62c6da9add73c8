#pragma once

#include <vector>

#include "analysis/card/trend.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// Writes all that is needed to put a decision to somebody, in the keys that `advise` reads.
void write_situation(JsonWriter& json, const CardRules& rules, const Position& position, InHand in_hand);
// Writes that, and how the move made there was judged.
void write_decision(JsonWriter& json, const CardRules& rules, const Decision& decision);
void write_review(JsonWriter& json, const CardGame& game, const GameReview& review);
// `players`, each with their means for a game and their `history`.
void write_trends(JsonWriter& json, const std::vector<Trend>& trends);

}  // namespace rollwise::impl
