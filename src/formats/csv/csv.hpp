#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rollwise::impl {

// Without this mark, spreadsheets read UTF-8 as a local code page and garble Chinese names.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

// A user's text as a cell that a spreadsheet will not run as a formula.
std::string csv_text(std::string_view text);
// Cells are numbers, the program's own words, or come from `csv_text`.
std::string csv_row(const std::vector<std::string>& cells);

}  // namespace rollwise::impl
