#pragma once

#include <string>
#include <vector>

#include "core/game/ladder_game.hpp"
#include "review/review_format.hpp"

namespace rollwise::impl::cli {

// Who has won what at one table, and the story of its champion prize.
std::string ledger_text(const LadderGame& game);

// Prints one record's ledger, or the whole event of several.
void review_ladder(std::vector<RecordText> records, ReviewFormat format);

}  // namespace rollwise::impl::cli
