#pragma once

#include <string>
#include <vector>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// Who has won what at one table, and the story of its champion prize.
std::string ledger_text(const LadderGame& game);

// The prizes and champions of several tables, and the field for their final.
std::string event_text(const Event& event);

// Adds what the rules are called, unless it is there.
void add_title(std::vector<std::string>& titles, const RuleSet& rules);

}  // namespace rollwise::impl::cli
