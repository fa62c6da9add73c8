#pragma once

#include "platform/job.hpp"
#include "command.hpp"
#include "core/game/card_game.hpp"
#include "platform/record_file.hpp"

namespace rollwise::impl::cli {

// A `coach` speaks after each mistake.
Exit play_cards(CardGame game, RecordFile& file, Job job, bool coach);

}  // namespace rollwise::impl::cli
