#pragma once

#include "core/game/card_game.hpp"
#include "core/game/ladder_game.hpp"
#include "formats/json/json_value.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// The typed moves of both kinds of game, to and from the protocol's JSON. The game gives only its rules.

CardMove read_typed_move(const JsonValue& object, const CardGame& game);
TableMove read_typed_move(const JsonValue& object, const LadderGame& game);

void write_typed_move(JsonWriter& json, const CardGame& game, const CardMove& move);
void write_typed_move(JsonWriter& json, const LadderGame& game, const TableMove& move);

}  // namespace rollwise::impl
