#pragma once

#include <string_view>
#include <vector>

#include "core/game/card_game.hpp"
#include "core/game/ladder_game.hpp"

namespace rollwise::impl {

// What people type during a game, which is freer than a record. Neither function changes the game.

// A player may repeat their name, leave out 'keep', or give only the dice just thrown.
std::vector<CardMove> parse_typed_moves(const CardGame& game, std::string_view line);

// "Red: 144414", "144414" alone, or a name and a move with no colon. 'roll', or nothing, has the program
// throw.
TableMove parse_typed_move(const LadderGame& game, std::string_view line);

}  // namespace rollwise::impl
