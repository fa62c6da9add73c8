#pragma once

#include "report/json_writer.hpp"
#include "solve/best/check.hpp"

namespace rollwise {

void write_best_card(JsonWriter& json, const CardRules& rules, std::span<const RollId> game,
                     const FilledCard& card);
void write_checked_game(JsonWriter& json, const CardRules& rules, const CheckedGame& game);

}  // namespace rollwise
