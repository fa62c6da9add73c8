#pragma once

#include "command.hpp"
#include "platform/record_file.hpp"
#include "formats/records/record_text.hpp"

namespace rollwise::impl::cli {

// Referees a table from where the record stands, saving it in `file` before each move is shown as made.
Exit play_ladder(RecordText record, RecordFile& file);

}  // namespace rollwise::impl::cli
