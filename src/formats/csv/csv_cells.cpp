#include "formats/csv/csv_cells.hpp"

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

#include <algorithm>

#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

template <char Delimiter>
bool split_at(std::string& row, std::vector<std::string_view>& cells) {
  using Quoting = io::double_quote_escape<Delimiter, '"'>;
  if (std::count(row.begin(), row.end(), '"') % 2 != 0) return false;
  std::replace(row.begin(), row.end(), '\0', '\x7F');  // the library would take it for the row's end
  for (char* begin = row.data(); begin <= row.data() + row.size();) {
    char* end = begin + (Quoting::find_next_column_end(begin) - begin);
    char* const next = end + 1;
    io::trim_chars<' '>::trim(begin, end);
    Quoting::unescape(begin, end);
    if (Delimiter != ' ' || begin != end)
      cells.push_back(trim({begin, static_cast<std::size_t>(end - begin)}));
    begin = next;
  }
  return true;
}

}  // namespace

bool split_cells(std::string& row, char delimiter, std::vector<std::string_view>& cells) {
  cells.clear();
  if (delimiter == ',') return split_at<','>(row, cells);
  if (delimiter == ';') return split_at<';'>(row, cells);
  return delimiter == ' ' ? split_at<' '>(row, cells) : split_at<'\t'>(row, cells);
}

}  // namespace rollwise::impl
