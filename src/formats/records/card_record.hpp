#pragma once

#include <string>
#include <string_view>

#include "core/game/card_game.hpp"
#include "formats/records/record_text.hpp"

namespace rollwise::impl {

// Card games to and from the records of docs/playing.md.

CardGame read_card_game(RecordText record);
std::string write_record(const CardGame& game);

// "13346 keep 33 > 33356 threes", without the player's name.
std::string turn_text(const CardRules& rules, const Turn& turn);

// Plays a turn, or any stretch of one, written as in a record. The game may be left part-way on failure.
void play_turn_text(CardGame& game, std::string_view typed);

}  // namespace rollwise::impl
