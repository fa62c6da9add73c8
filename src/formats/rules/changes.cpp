#include "formats/rules/changes.hpp"

#include <algorithm>
#include <utility>

#include "formats/rules/merge.hpp"
#include "formats/rules/toml.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

using Kind = Setting::Kind;

const Place& place() {
  static const Place flag{"--set"};
  return flag;
}

// As in a rule file, but a shell takes quotes away, so text needs none and a list is text between commas.
Setting value_of(const std::string& key, std::string_view text) {
  const bool is_pattern = key == "match" && !text.starts_with('[') && !text.starts_with('"');
  if (!is_pattern) {
    try {
      return parse_toml(key + " = " + std::string(text), place()).at(key);
    } catch (const Failure&) {
      if (text.starts_with('[') || text.starts_with('{')) throw;
    }
  }
  Setting value{.kind = Kind::text, .key = key, .place = place(), .text = std::string(text)};
  if (text.find(',') == std::string_view::npos || key == "name" || key == "about") return value;
  value.kind = Kind::list;
  for (const std::string_view item : split(text, ","))
    value.items.push_back({.kind = Kind::text, .key = key, .place = place(), .text = std::string(item)});
  return value;
}

Setting& part_of(Setting& table, std::string_view key, Kind kind) {
  if (table.find(key) == nullptr)
    table.items.push_back({.kind = kind, .key = std::string(key), .place = place()});
  if (table.find(key)->kind != kind) fail("key.twice", key);
  return *table.find(key);
}

Setting& entry_of(Setting& list, std::string_view id) {
  const auto has_id = [&](const Setting& entry) { return entry.at("id").text == id; };
  if (const auto found = std::find_if(list.items.begin(), list.items.end(), has_id);
      found != list.items.end())
    return *found;
  const Setting named{.kind = Kind::text, .key = "id", .place = place(), .text = std::string(id)};
  return list.items.emplace_back(Setting{.key = list.key, .place = place(), .items = {named}});
}

void add_change(Setting& file, std::string_view change) {
  constexpr std::size_t deepest_path = 4;
  const std::size_t equals = change.find('=');
  const std::vector<std::string_view> path = split(change.substr(0, equals), ".");
  const bool is_of_entry = !path.empty() && holds_entries(path[0]);
  if (equals == std::string_view::npos || path.size() < (is_of_entry ? 3U : 1U) || path.size() > deepest_path)
    fail("set.form", change);
  if (path[0] == "extends") fail("set.extends");
  Setting* table = is_of_entry ? &entry_of(part_of(file, path[0], Kind::list), path[1]) : &file;
  for (std::size_t step = is_of_entry ? 2 : 0; step + 1 < path.size(); ++step)
    table = &part_of(*table, path[step], Kind::table);
  const std::string key(path.back());
  if (table->find(key) != nullptr) fail("key.twice", trim(change.substr(0, equals)));
  table->items.push_back(value_of(key, trim(change.substr(equals + 1))));
}

// An id that the game lacks is a slip, unless the changes say what the new entry matches. A column
// matches nothing, so a new one must be unlike the others in name.
void refuse_unknown_ids(const Setting& list, const Setting& base) {
  std::vector<std::string> ids;
  if (const Setting* inherited = base.find(list.key)) {
    for (const Setting& entry : inherited->items) ids.push_back(entry.at("id").text);
  }
  for (const Setting& entry : list.items) {
    const std::string& id = entry.at("id").text;
    const bool is_defined = entry.find("match") != nullptr || entry.find("total") != nullptr ||
                            entry.find("face") != nullptr || (list.key == "column" && !suggestion(id, ids));
    if (!is_defined && std::find(ids.begin(), ids.end(), id) == ids.end())
      fail("set.no-such", list.key, id, suggestion(id, ids));
  }
}

}  // namespace

Setting house_rule_of(std::span<const std::string> changes, const Setting& base) {
  Setting file{.place = place()};
  for (const std::string& change : changes) add_change(file, change);
  for (const Setting& part : file.items) {
    if (holds_entries(part.key)) refuse_unknown_ids(part, base);
  }
  return file;
}

}  // namespace rollwise::impl
