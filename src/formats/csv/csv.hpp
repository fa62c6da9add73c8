#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "platform/language.hpp"

namespace rollwise::impl {

// Without this mark, spreadsheets read UTF-8 as a local code page and garble Chinese names.
inline constexpr std::string_view csv_start = "\xEF\xBB\xBF";

// A user's text as a cell that a spreadsheet will not run as a formula.
std::string csv_text(std::string_view text);
// Cells are numbers, the program's own words, or come from `csv_text`.
std::string csv_row(const std::vector<std::string>& cells);

// The start of a file, with the headings of these codes.
std::string csv_headings(const Language& language, std::initializer_list<std::string_view> codes);

// "0.250000"
std::string csv_number(double number);

}  // namespace rollwise::impl
