#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/language.hpp"

namespace rollwise::impl {

// Without this mark, spreadsheets read UTF-8 as a local code page and garble Chinese names.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

// A user's text as a cell that a spreadsheet will not run as a formula.
std::string csv_text(std::string_view text);
// The same for a name, which it will not turn into a date or another number either, as it would 3-1 and 007.
std::string csv_name(std::string_view text);

// Cells are numbers, the program's own words, or come from `csv_text`.
std::string csv_row(const std::vector<std::string>& cells);

// The start of a file, with the headings of these codes.
std::string csv_headings(const Language& language, std::initializer_list<std::string_view> codes);

// "0.250000", or an empty cell for what is unknown.
std::string csv_number(std::optional<double> number);

}  // namespace rollwise::impl
