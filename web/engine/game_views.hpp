#pragma once

#include "game/card_game.hpp"
#include "party/ladder_game.hpp"
#include "report/json_writer.hpp"

namespace rollwise::web {

// All that a screen needs of a game: the record to store, its rules, and its state.
void write_view(JsonWriter& json, const CardGame& game);
void write_view(JsonWriter& json, const LadderGame& game);

}  // namespace rollwise::web
