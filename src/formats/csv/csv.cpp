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

std::string csv_name(std::string_view text) {
  constexpr std::size_t most_digits = 11;
  std::string rest = folded(text);
  const auto number = whole_number(rest);
  if (number && std::to_string(*number) == text && text.size() <= most_digits) return csv_text(text);
  const bool has_digits = rest.find_first_of("0123456789") != std::string::npos;
  std::erase_if(rest, [](char c) {
    return std::string_view("0123456789 -/.,:%$+()").find(c) != std::string_view::npos;
  });
  constexpr std::string_view months =
      " january february march april may june july august september october november december";
  const bool is_converted = has_digits
                                ? rest.empty() || rest == "e" || rest == "am" || rest == "pm" ||
                                      (rest.size() >= 3 && months.find(' ' + rest) != std::string_view::npos)
                                : rest == "true" || rest == "false";
  return csv_text((is_converted ? "'" : "") + std::string(text));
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

std::string csv_number(std::optional<double> number) {
  return number ? fmt::format("{:.6f}", *number) : "";
}

}  // namespace rollwise::impl
