#pragma once

#include "formats/csv/sheet_rows.hpp"

namespace rollwise::impl {

// A sheet with a column for each player, as on paper, and perhaps more such blocks below. The rows stand at
// the first box, and `above` are those before it.
std::deque<SheetCard> read_paper_sheet(SheetRows& rows, const CardRules& rules, std::vector<KeptRow> above);

}  // namespace rollwise::impl
