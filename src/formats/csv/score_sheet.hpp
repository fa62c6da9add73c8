#pragma once

#include <map>
#include <string>

#include "formats/csv/sheet_cards.hpp"
#include "platform/text_input.hpp"

namespace rollwise::impl {

// What a user says that headings mean: a box, or a word of `column_names`.
using HeadingMap = std::map<std::string, std::string>;

// Reads a spreadsheet of finished cards, in any of the shapes of docs/statistics.md. It fails only when the
// sheet as a whole cannot be read; the terms of "stats.unknown-headings" start with the list of those.
std::deque<SheetCard> read_score_sheet(TextInput input, const CardRules& rules, const HeadingMap& map);

}  // namespace rollwise::impl
