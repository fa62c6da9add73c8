// The part of `CardRules` that finds a box by what a person typed.

#include <numeric>
#include <set>

#include "core/rules/card_rules.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

// "Full House", "full_house" and "fullhouse" are one name.
std::string squeezed(std::string_view name) {
  std::string result = folded(name);
  std::erase_if(result, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return result;
}

// The boxes that a typed word may mean, in the order that decides between them.
struct BoxMatches {
  BoxSet by_id = 0;
  BoxSet by_name = 0;
  BoxSet by_prefix = 0;
  BoxSet by_other_word = 0;
};

// Records of format 1 knew English and Chinese names only, so no other word may take a prefix from those.
template <class Named>
BoxMatches match_boxes(const std::vector<Named>& boxes, std::string_view typed) {
  const std::string id = folded(typed);
  const std::string word = squeezed(typed);
  BoxMatches matches;
  for (int index = 0; !word.empty() && index < std::ssize(boxes); ++index) {
    if (boxes[index].id == id) return {box_bit(index)};
  }
  for (int index = 0; !word.empty() && index < std::ssize(boxes); ++index) {
    const auto try_name = [&](const std::string& name, bool is_first_class) {
      const std::string full = squeezed(name);
      if (full == word) (is_first_class ? matches.by_name : matches.by_other_word) |= box_bit(index);
      if (is_first_class && full.starts_with(word)) matches.by_prefix |= box_bit(index);
    };
    try_name(boxes[index].id, true);
    for (const auto& [language, name] : boxes[index].names)
      try_name(name, language == "en" || language == "zh");
    for (const std::string& alias : boxes[index].aliases) try_name(alias, false);
  }
  return matches;
}

enum class Prefixes : std::uint8_t { refuse, accept };

// Gives the rows or the columns that the word may mean: one if any kind of match singles one out.
template <class Named>
BoxSet meanings_among(const std::vector<Named>& entries, std::string_view typed, Prefixes prefixes) {
  const auto [by_id, by_name, by_prefix, by_other_word] = match_boxes(entries, typed);
  if (prefixes == Prefixes::refuse) return by_id != 0 ? by_id : by_name != 0 ? by_name : by_other_word;
  for (const BoxSet found : {by_id, by_name, by_prefix, by_other_word}) {
    if (size_of(found) == 1) return found;
  }
  return by_name != 0 ? by_name : by_prefix | by_other_word;
}

// On a card of columns, a column may stand before the box or after it: "down.ones", "down ones" and
// "Ones (Down)" are one box. A box alone means that of any column.
std::vector<int> boxes_meant(const CardRules& rules, std::string_view typed, Prefixes prefixes) {
  std::set<int> boxes;
  const auto add = [&](BoxSet columns, std::string_view row_name) {
    const BoxSet rows = columns == 0 ? 0 : meanings_among(rules.rows(), trim(row_name), prefixes);
    for (int box = 0; box < rules.box_count(); ++box) {
      if (has_box(columns, rules.column_of(box)) && rules.is_among(rows, box)) boxes.insert(box);
    }
  };
  const auto columns_called = [&](std::string_view name) {
    name = trim(name);
    return meanings_among(rules.columns(), name.substr(0, name.find(')')), prefixes);
  };
  const std::string text = folded(typed);
  const std::string_view whole = text;
  for (std::size_t gap = 1; rules.has_columns() && gap < whole.size(); ++gap) {
    if (std::string_view(". (/").find(whole[gap]) == std::string_view::npos) continue;
    add(columns_called(whole.substr(0, gap)), whole.substr(gap + 1));
    if (whole[gap] == '.' && !boxes.empty()) break;
    add(columns_called(whole.substr(gap + 1)), whole.substr(0, gap));
  }
  if (boxes.empty()) add(~BoxSet{0}, typed);
  return {boxes.begin(), boxes.end()};
}

}  // namespace

std::optional<int> CardRules::box_named(std::string_view typed) const {
  const std::vector<int> boxes = boxes_meant(*this, typed, Prefixes::refuse);
  return boxes.size() == 1 ? std::optional(boxes[0]) : std::nullopt;
}

std::optional<int> CardRules::column_named(std::string_view typed) const {
  const BoxSet found = meanings_among(columns(), typed, Prefixes::refuse);
  return size_of(found) == 1 ? std::optional(std::countr_zero(found)) : std::nullopt;
}

int CardRules::find_box(std::string_view typed, std::span<const int> likely) const {
  if (squeezed(typed).empty()) fail("card.box-missing");
  std::vector<int> found = boxes_meant(*this, typed, Prefixes::refuse);
  if (found.empty() || !has_columns()) found = boxes_meant(*this, typed, Prefixes::accept);
  if (found.empty()) {
    const bool has_column = typed.find('.') != std::string_view::npos;
    fail("card.unknown-box", typed, suggestion(typed, ids_of(has_column ? boxes() : rows())));
  }
  const auto is_unlikely = [&](int box) {
    return std::find(likely.begin(), likely.end(), box) == likely.end();
  };
  const auto is_same_row = [&](int box) { return row_of(box) == row_of(found[0]); };
  if (std::all_of(found.begin(), found.end(), is_same_row) &&
      !std::all_of(found.begin(), found.end(), is_unlikely))
    std::erase_if(found, is_unlikely);
  if (found.size() == 1) return found[0];
  std::vector<std::string> candidates;
  candidates.reserve(found.size());
  for (const int box : found) candidates.push_back(boxes()[box].id);
  fail("card.ambiguous-box", typed, candidates);
}

int CardRules::find_announced(std::string_view typed) const {
  if (announced_column_ < 0) fail("columns.no-announcements");
  std::vector<int> column(row_count_);
  std::iota(column.begin(), column.end(), box_at(announced_column_, 0));
  const int box = find_box(typed, column);
  if (!needs_call(box))
    fail("columns.announce-elsewhere", label(boxes()[box]), label(columns()[announced_column_]));
  return box;
}

}  // namespace rollwise::impl
