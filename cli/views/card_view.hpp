#pragma once

#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// Every player's card, side by side.
std::string cards_table(const CardGame& game);
// The round, the dice, and what each box would score.
std::string turn_status_text(const CardGame& game);
// "Red: 13346 keep 33 > 33356 threes, 9 points"
std::string finished_turn_text(const CardGame& game, int index);
// Who won a game that is over.
std::string result_text(const CardGame& game);

}  // namespace rollwise::impl::cli
