#pragma once

#include "core/game/card_game.hpp"
#include "core/game/ladder_game.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl::web {

// All that a screen needs of a game: the record to store, its rules, and its state.
void write_view(JsonWriter& json, const CardGame& game);
void write_view(JsonWriter& json, const LadderGame& game);

}  // namespace rollwise::impl::web
