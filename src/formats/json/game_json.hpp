#pragma once

#include <string>
#include <string_view>

#include "analysis/card/simulate.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

void write_card_sums(JsonWriter& json, const CardRules& rules, const Card& card);
// The cards, whose step it is, and what each open box would score.
void write_game(JsonWriter& json, const CardGame& game);
void write_simulation(JsonWriter& json, const Simulation& simulation, const SimulationResult& result);

}  // namespace rollwise::impl
