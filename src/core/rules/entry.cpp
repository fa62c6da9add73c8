#include "core/rules/entry.hpp"

#include <algorithm>
#include <array>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t longest_id = 40;
constexpr std::size_t longest_label = 200;
constexpr std::size_t most_patterns = 128;

// Words with a meaning of their own in records, cards and at the prompt of `play`.
constexpr std::array<std::string_view, 14> reserved_words{"keep", "out",    "extra", "bonus", "total",
                                                          "skip", "leaves", "joins", "end",   "undo",
                                                          "hint", "help",   "cards", "quit"};

void check_id(const Setting& value) {
  const std::string& id = value.as_text();
  const bool well_formed = !id.empty() && id[0] >= 'a' && id[0] <= 'z' && id.size() <= longest_id &&
                           id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  if (!well_formed) {
    fail(value.place,
         "{} cannot be an id: use up to {} small letters, digits and hyphens, starting with a letter",
         quoted_text(id), longest_id);
  }
  if (std::find(reserved_words.begin(), reserved_words.end(), id) != reserved_words.end()) {
    fail(value.place, "'{}' cannot be an id: the word is reserved for records and cards", id);
  }
}

}  // namespace

std::string read_label(const Setting& value) {
  const std::string& text = value.as_text();
  if (text.size() > longest_label)
    fail(value.place, "'{}' is longer than the limit of {} bytes", value.key, longest_label);
  if (printable(text) != text) fail(value.place, "'{}' must not hold control characters", value.key);
  return text;
}

Entry read_entry(const Setting& table) {
  check_id(table.at("id"));
  Entry entry{.id = table.at("id").text};
  entry.english = entry.id;
  std::replace(entry.english.begin(), entry.english.end(), '-', ' ');
  entry.english[0] = static_cast<char>(entry.english[0] - 'a' + 'A');
  if (const Setting* names = table.find("names")) {
    names->allow_keys({"en", "zh"});
    if (const Setting* name = names->find("en")) entry.english = read_label(*name);
    if (const Setting* name = names->find("zh")) entry.chinese = read_label(*name);
  }
  return entry;
}

Condition read_condition(const Setting& table, const Hands& hands) {
  const DiceKind kind = hands.kind();
  Condition condition;
  if (const Setting* match = table.find("match")) {
    const std::vector<Setting> patterns = match->as_list();
    if (patterns.empty()) fail(match->place, "an empty list of patterns is impossible to match");
    if (patterns.size() > most_patterns)
      fail(match->place, "'match' has more than the limit of {} patterns", most_patterns);
    for (const Setting& pattern : patterns) {
      at_place(pattern.place, [&] { condition.any_of.emplace_back(pattern.as_text(), kind); });
    }
  }
  if (const Setting* total = table.find("total")) {
    condition.total = total->as_number(kind.count, kind.count * kind.sides);
    int roll = 0;
    while (roll < hands.roll_count() && !condition.best_match(hands.dice(roll))) ++roll;
    if (roll == hands.roll_count())
      fail(total->place, "it is impossible to match with a total of {}", *condition.total);
  }
  return condition;
}

}  // namespace rollwise::impl
