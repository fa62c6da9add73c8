#pragma once

#include "core/game/move.hpp"
#include "formats/json/json_writer.hpp"
#include "solve/goal.hpp"
#include "solve/play/distribution.hpp"

namespace rollwise::impl {

// These write the parts that several answers have.

// Writes `keep`, or `box` with `points` and any `extra`.
void write_move(JsonWriter& json, const CardRules& rules, const Move& move);
// Writes a position in the keys that `advise` reads, beside `roll` and `rolls_left`.
void write_position(JsonWriter& json, const CardRules& rules, const Position& position, InHand in_hand);
// Says whether the points are exact, and if not, how far off the difference between two moves may be.
void write_exactness(JsonWriter& json, double error);
void write_basis(JsonWriter& json, const CardRules& rules, Basis basis, std::size_t players);
void write_distribution(JsonWriter& json, const Distribution& scores);

}  // namespace rollwise::impl
