#pragma once

#include "base/job.hpp"
#include "command.hpp"
#include "game/card_game.hpp"
#include "game/record_file.hpp"

namespace rollwise::cli {

// A `coach` speaks after each mistake.
Exit play_cards(CardGame game, RecordFile& file, Job job, bool coach);

}  // namespace rollwise::cli
