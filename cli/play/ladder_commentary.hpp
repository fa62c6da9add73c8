#pragma once

#include <string>

#include "core/game/ladder_game.hpp"

namespace rollwise::impl::cli {

// What the referee says, in English. Each function words facts that the library has decided.

// "Bo Bing, table 3, 2026-09-25"
std::string table_heading(const LadderGame& game);
// Whole lines: the move, what it won, and what follows from it.
std::string ruling_text(const LadderGame& game, const Ruling& ruling);
// "takes it from Red"
std::string title_outcome(const LadderGame& game, const Ruling& ruling);
// How far the game is, or why it is over.
std::string progress_sentence(const LadderGame& game);
std::string stock_sentence(const LadderGame& game);
// Who holds the champion prize, and in a game that is not over the chance that a throw beats them.
std::string champion_sentence(const LadderGame& game);
// Every roll that would take the champion prize; empty if none would.
std::string threats_sentence(const LadderGame& game);

}  // namespace rollwise::impl::cli
