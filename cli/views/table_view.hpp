#pragma once

#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// What the referee says. Each function words facts that the library has decided.

// "Bo Bing, table 3, 2026-09-25"
std::string table_heading(const LadderGame& game);

// Whole lines: the move, what it won, and what follows from it.
std::string ruling_text(const LadderGame& game, const Ruling& ruling);

// "takes it from Red"
Message title_outcome(const LadderGame& game, const Ruling& ruling);

// How far the game is, or why it is over.
Message progress_sentence(const LadderGame& game);

// Who holds the champion prize, and in a game that is not over the chance that a throw beats them.
Message champion_sentence(const LadderGame& game);

// The stock and the champion; `in_full`, also every roll that would take the champion prize.
std::string status_text(const LadderGame& game, bool in_full);

}  // namespace rollwise::impl::cli
