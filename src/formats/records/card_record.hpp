#pragma once

#include <string>

#include "formats/records/record_text.hpp"
#include "formats/records/turn_text.hpp"

namespace rollwise::impl {

// Card games to and from the records of docs/playing.md.

CardGame read_card_game(RecordText record, const Notes& note = {});
std::string write_record(const CardGame& game);

}  // namespace rollwise::impl
