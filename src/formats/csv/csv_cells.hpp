#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rollwise::impl {

inline constexpr std::string_view csv_delimiters = ",;\t";

// Cuts `row` into its cells, in place, trimmed and without their quotes. False if a quote is left open, when
// the row goes on in the next line. The delimiter is one of those above, or a space.
bool split_cells(std::string& row, char delimiter, std::vector<std::string_view>& cells);

}  // namespace rollwise::impl
