#include "formats/csv/csv.hpp"

#include <fmt/format.h>

#include "platform/text.hpp"

namespace rollwise::impl {

std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  if (folded(trim(cell)).find_first_of("=+-@") == 0) cell.insert(0, 1, '\'');
  if (cell.find_first_of(",;\"") == std::string::npos) return cell;
  std::string enclosed = "\"";
  for (const char c : cell) enclosed.append(c == '"' ? 2 : 1, c);
  return enclosed + '"';
}

std::string csv_row(const std::vector<std::string>& cells) {
  std::string row;
  for (const std::string& cell : cells) row += cell + ',';
  if (!row.empty()) row.pop_back();
  return row + "\r\n";
}

std::string csv_headings(const Language& language, std::initializer_list<std::string_view> codes) {
  std::vector<std::string> cells;
  for (const std::string_view code : codes) cells.push_back(csv_text(language(code)));
  return std::string(csv_start) + csv_row(cells);
}

std::string csv_number(double number) {
  return fmt::format("{:.6f}", number);
}

}  // namespace rollwise::impl
