#include "formats/csv/csv_cells.hpp"

#include <algorithm>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// `cell` lies in `row`. If it stands in quotes, it loses those and one of each pair within.
std::string_view without_quotes(std::string_view cell, std::string& row) {
  const std::size_t first = cell.find_first_not_of(' ');
  const std::size_t last = cell.find_last_not_of(' ');
  if (first == last || cell[first] != '"' || cell[last] != '"') return cell;
  char* const text = row.data() + (cell.data() - row.data());
  std::size_t size = 0;
  for (std::size_t at = first + 1; at < last; at += cell.substr(at, 2) == "\"\"" ? 2 : 1)
    text[size++] = cell[at];
  return {text, size};
}

}  // namespace

bool split_cells(std::string& row, char delimiter, std::vector<std::string_view>& cells) {
  cells.clear();
  if (std::count(row.begin(), row.end(), '"') % 2 != 0) return false;
  bool is_quoted = false;
  for (std::size_t start = 0, at = 0; at <= row.size(); ++at) {
    is_quoted ^= row[at] == '"';
    if (at < row.size() && (is_quoted || row[at] != delimiter)) continue;
    const std::string_view cell = without_quotes(std::string_view(row).substr(start, at - start), row);
    if (delimiter != ' ' || !cell.empty()) cells.push_back(trim(cell));
    start = at + 1;
  }
  return true;
}

}  // namespace rollwise::impl
