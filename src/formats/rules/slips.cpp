#include "formats/rules/slips.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

constexpr std::string_view keys_of_file =
    "format name about extends remove remove_prizes dice counted_dice sides rolls currency final order "
    "saved_throws bonus_throws omits_penalty last_turn_rolls remove_columns";
constexpr std::string_view keys_of_text = "name about extends id match currency names high low";
constexpr std::string_view keys_of_lists =
    "remove remove_prizes remove_columns match aliases tie_breaks also sweeps";
constexpr std::string_view repeated_headings = "box column rank prize";

struct Home {
  std::string_view table;
  std::string_view keys;  // that no other table has
};

constexpr Home homes[] = {{"bonus", "threshold steps"},
                          {"joker", "rule extra"},
                          {"spread", "high low"},
                          {"column", "announce by_hand"},
                          {"play", "champion_roll die_out"},
                          {"end", "rounds then no_champion challenge_lap"}};

bool is_among(std::string_view word, std::string_view words) {
  if (words.find(word) == std::string_view::npos) return false;  // as mostly, and cheaper than splitting
  const std::vector<std::string_view> all = split(words, " ");
  return std::find(all.begin(), all.end(), word) != all.end();
}

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string heading(std::string_view table) {
  const std::string plain = '[' + std::string(table) + ']';
  return is_among(table, repeated_headings) ? '[' + plain + ']' : plain;
}

Message heading_slip(std::string_view line, std::string_view complaint) {
  const std::vector<std::string_view> words = split(line, "[] ");
  const std::string_view table = words.empty() ? "box" : words[0];
  if (is_among(table, repeated_headings) && holds(complaint, "redefine"))
    return Message("rules.double-brackets", table);
  return Message(holds(complaint, "redefine") ? "slip.heading-twice" : "slip.heading", heading(table));
}

Message value_slip(const std::string& key, std::string_view value) {
  if (value.empty()) return Message("slip.no-value", key);
  if (value.starts_with('[') || (is_among(key, keys_of_lists) && holds(value, ",")))
    return Message("slip.list");
  if (value.starts_with('{') || holds(value, "=")) return {};
  if (value.starts_with('"') || value.starts_with('\'')) {
    return Message(holds(value, "\\") ? "slip.backslash" : "slip.quotes", key);
  }
  const std::string lower = folded(value);
  if (is_among(lower, "true false yes no")) return Message("slip.flag", key);
  const bool is_text = is_among(key.substr(0, key.find('.')), keys_of_text) || holds(value, "sum");
  if (!is_text && value[0] >= '0' && value[0] <= '9') return Message("slip.number", key);
  const std::string bare = printable(shortened(value.substr(0, value.find('"')), 60));
  return Message(key.starts_with("name") ? "slip.bare-name" : "slip.bare-text", key, bare);
}

Message line_slip(std::string_view line, std::string_view complaint) {
  // The parser notices an open list only on a later line.
  if (holds(complaint, "parsing array")) return Message("slip.list");
  if (line.starts_with('[')) return heading_slip(line, complaint);
  const std::size_t equals = line.find('=');
  if (equals == std::string_view::npos) return Message(holds(line, ":") ? "slip.colon" : "slip.no-equals");
  const std::string key = printable(shortened(trim(line.substr(0, equals)), 40));
  if (holds(complaint, "redefine")) return Message(key == "id" ? "slip.id-twice" : "slip.key-twice", key);
  if (key.empty() ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-.ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos)
    return Message("slip.key", key);
  return value_slip(key, trim(line.substr(equals + 1)));
}

void refuse_away_from_home(const Setting& value, std::string_view table) {
  for (const Home& home : homes) {
    if (home.table != table && is_among(value.key, home.keys))
      fail(value.place, "slip.under-heading", value.key, heading(home.table));
  }
}

}  // namespace

Message syntax_slip(std::string_view line, std::string_view complaint) {
  const Message advice = line_slip(trim(line), complaint);
  return Message("rules.invalid-toml", advice ? advice : Message("list.as-is", complaint));
}

void refuse_misplaced_keys(const Setting& file) {
  std::string first_heading;
  for (const Setting& part : file.items) {
    if (part.key == "id") fail(part.place, "slip.id-above");
    refuse_away_from_home(part, "");
    for (const Setting& table : part.as_list()) {
      if (table.kind != Setting::Kind::table) continue;
      if (first_heading.empty()) first_heading = heading(part.key);
      for (const Setting& value : table.items) {
        refuse_away_from_home(value, part.key);
        if (!is_among(value.key, keys_of_file) || (value.key == "order" && part.key == "column")) continue;
        const bool may_name_entry = value.key == "name" && is_among(part.key, repeated_headings);
        fail(value.place, may_name_entry ? "slip.name-below" : "slip.key-below", value.key, first_heading);
      }
    }
  }
}

}  // namespace rollwise::impl
