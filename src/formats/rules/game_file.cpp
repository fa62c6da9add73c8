#include "formats/rules/game_file.hpp"

#include <algorithm>
#include <array>

#include "formats/words/card_words.hpp"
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
    fail(value.place, "rules.bad-id", id, longest_id);
  }
  if (std::find(reserved_words.begin(), reserved_words.end(), id) != reserved_words.end()) {
    fail(value.place, "rules.reserved-id", id);
  }
}

bool is_language_tag(std::string_view key) {
  return (key.size() == 2 || key.size() == 3) &&
         std::all_of(key.begin(), key.end(), [](char c) { return c >= 'a' && c <= 'z'; });
}

Total read_total(const Setting& total, DiceKind kind) {
  const Total all{kind.count, kind.count * kind.sides};
  const auto sum = [&](const Setting& value) { return value.as_number(all.least, all.most); };
  if (total.kind != Setting::Kind::table) return {sum(total), sum(total)};
  total.allow_keys({"min", "max"});
  if (total.items.empty()) fail(total.place, "card-rules.empty-range");
  const Setting* least = total.find("min");
  const Setting* most = total.find("max");
  const Total range{least == nullptr ? 0 : sum(*least), most == nullptr ? Total::no_limit : sum(*most)};
  if (range.least > range.most) fail(total.place, "card-rules.range-order", range.least, range.most);
  return range;
}

}  // namespace

std::string read_label(const Setting& value) {
  const std::string& text = value.as_text();
  if (text.size() > longest_label) fail(value.place, "rules.label-too-long", value.key, longest_label);
  if (printable(text) != text) fail(value.place, "rules.label-control", value.key);
  return text;
}

Entry read_entry(const Setting& table) {
  check_id(table.at("id"));
  Entry entry{.id = table.at("id").text, .place = table.place};
  std::string& english = entry.names["en"] = entry.id;
  std::replace(english.begin(), english.end(), '-', ' ');
  english[0] = static_cast<char>(english[0] - 'a' + 'A');
  if (const Setting* names = table.find("names")) {
    if (names->kind != Setting::Kind::table) fail(names->place, "key.not-a-table", names->key);
    for (const Setting& name : names->items) {
      if (!is_language_tag(name.key)) fail(name.place, "rules.bad-language", name.key);
      if (std::string text = read_label(name); !text.empty() || name.key == "en")
        entry.names[name.key] = text;
    }
  }
  if (const Setting* aliases = table.find("aliases")) {
    for (const Setting& alias : aliases->as_list()) entry.aliases.push_back(read_label(alias));
  }
  return entry;
}

Condition read_condition(const Setting& table, const Hands& hands) {
  const DiceKind kind = hands.kind();
  Condition condition;
  if (const Setting* match = table.find("match")) {
    const std::vector<Setting> patterns = match->as_list();
    if (patterns.empty()) fail(match->place, "rules.no-patterns");
    if (patterns.size() > most_patterns) fail(match->place, "rules.too-many-patterns", most_patterns);
    for (const Setting& pattern : patterns) {
      at_place(pattern.place, [&] { condition.any_of.emplace_back(pattern.as_text(), kind); });
    }
  }
  if (const Setting* total = table.find("total")) {
    condition.total = read_total(*total, kind);
    int roll = 0;
    while (roll < hands.roll_count() && !condition.best_match(hands.dice(roll))) ++roll;
    if (roll == hands.roll_count()) fail(total->place, "rules.impossible-total", describe(*condition.total));
  }
  return condition;
}

}  // namespace rollwise::impl
