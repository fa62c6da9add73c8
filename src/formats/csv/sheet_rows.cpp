#include "formats/csv/sheet_rows.hpp"

#include <algorithm>

#include "formats/csv/csv_cells.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

constexpr std::size_t longest_row = std::size_t{1} << 20;
constexpr std::int64_t most_lines = 25'000'000;
constexpr std::size_t most_unknown = 40;

}  // namespace

SheetRows::SheetRows(TextInput input, const CardRules& rules, const HeadingMap& map)
    : lines_(std::move(input), longest_row), rules_(rules), place_(lines_.place()) {
  for (const auto& [heading, target] : map) {
    const auto meaning = look_up(target);
    if (!meaning) fail(place_, "stats.bad-map", heading, target, suggestion(target, ids_of(rules.boxes())));
    mapped_.emplace(folded(trim(heading)), *meaning);
  }
}

bool SheetRows::next() {
  while (const auto line = lines_.next()) {
    place_.line = lines_.place().line;
    if (place_.line > most_lines) fail(place_, "stats.too-many-lines", most_lines);
    const bool is_comment = line->starts_with("# ");
    if (!is_comment && read_row(*line) && first_filled() < cells_.size()) return true;
  }
  return false;
}

std::size_t SheetRows::first_filled() const {
  return static_cast<std::size_t>(
      std::find_if(cells_.begin(), cells_.end(), [](std::string_view cell) { return !cell.empty(); }) -
      cells_.begin());
}

bool SheetRows::read_row(std::string_view line) {
  for (const char delimiter : csv_delimiters) {
    if (!is_settled_ &&
        std::count(line.begin(), line.end(), delimiter) > std::count(line.begin(), line.end(), delimiter_))
      delimiter_ = delimiter;
  }
  row_ = line;
  for (bool is_open = !split_cells(row_, delimiter_, cells_); is_open;) {
    if (!is_settled_ && row_.find_first_of(csv_delimiters) == std::string::npos) return false;  // a title
    const auto more = lines_.next();
    if (!more || row_.size() > longest_row) fail(place_, "stats.open-quote");
    const bool may_close = more->find('"') != std::string_view::npos;
    row_.append(" ").append(*more);
    is_open = !may_close || !split_cells(row_, delimiter_, cells_);
  }
  return true;
}

std::optional<Meaning> SheetRows::look_up(std::string_view heading) const {
  for (const std::string_view word : {heading, bare_heading(heading)}) {
    if (const auto box = rules_.box_named(word)) return *box;
    if (const auto column = column_named(word); column && column != Column::die)
      return column == Column::round ? Column::ignore : *column;
  }
  return std::nullopt;
}

std::optional<Meaning> SheetRows::meaning_of(std::string_view heading) {
  if (const auto known = meanings_.find(heading); known != meanings_.end()) return known->second;
  const auto mapped = mapped_.find(folded(heading));
  return meanings_[std::string(heading)] = mapped == mapped_.end() ? look_up(heading) : mapped->second;
}

Meaning SheetRows::known_meaning(std::string_view heading) {
  if (const auto meaning = meaning_of(heading)) return *meaning;
  if (unknown_.empty()) first_unknown_ = place_;
  if (std::find(unknown_.begin(), unknown_.end(), heading) == unknown_.end()) unknown_.emplace_back(heading);
  if (unknown_.size() == most_unknown) require_all_known();
  return Column::ignore;
}

void SheetRows::require_all_known() const {
  if (unknown_.empty()) return;
  std::vector<Message> quoted;
  quoted.reserve(unknown_.size());
  for (const std::string& heading : unknown_) quoted.emplace_back("list.in-quotes", heading);
  fail(first_unknown_, "stats.unknown-headings", unknown_, quoted, unknown_.size(),
       shortened(unknown_[0], 48));
}

}  // namespace rollwise::impl
