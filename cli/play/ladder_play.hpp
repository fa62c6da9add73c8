#pragma once

#include "command.hpp"
#include "game/record_file.hpp"
#include "game/record_text.hpp"

namespace rollwise::cli {

// Referees a table from where the record stands, saving it in `file` before each move is shown as made.
Exit play_ladder(RecordText record, RecordFile& file);

}  // namespace rollwise::cli
