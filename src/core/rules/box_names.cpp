// The part of `CardRules` that finds a box by what a person typed.

#include <bit>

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
BoxMatches match_boxes(const std::vector<Box>& boxes, std::string_view typed) {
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

}  // namespace

std::optional<int> CardRules::box_named(std::string_view typed) const {
  const BoxMatches matches = match_boxes(boxes(), typed);
  for (const BoxSet found : {matches.by_id, matches.by_name, matches.by_other_word}) {
    if (found != 0) return size_of(found) == 1 ? std::optional(std::countr_zero(found)) : std::nullopt;
  }
  return std::nullopt;
}

int CardRules::find_box(std::string_view typed) const {
  const BoxMatches matches = match_boxes(boxes(), typed);
  for (const BoxSet found : {matches.by_id, matches.by_name, matches.by_prefix, matches.by_other_word}) {
    if (size_of(found) == 1) return std::countr_zero(found);
  }
  if (squeezed(typed).empty()) fail("card.box-missing");
  const BoxSet found = matches.by_name != 0 ? matches.by_name : matches.by_prefix | matches.by_other_word;
  if (found == 0) fail("card.unknown-box", typed, suggestion(typed, ids_of(boxes())));
  std::vector<std::string> candidates;
  for (int box = 0; box < box_count(); ++box) {
    if (has_box(found, box)) candidates.push_back(boxes()[box].id);
  }
  fail("card.ambiguous-box", typed, candidates);
}

}  // namespace rollwise::impl
