#pragma once

#include "analysis/card/check.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

void write_best_card(JsonWriter& json, const CardRules& rules, std::span<const RollId> game,
                     const FilledCard& card);
void write_checked_game(JsonWriter& json, const CardRules& rules, const CheckedGame& game);

}  // namespace rollwise::impl
