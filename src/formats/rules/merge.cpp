#include "formats/rules/merge.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

using Kind = Setting::Kind;

constexpr std::size_t most_entries = 256;

std::vector<std::string> ids_of(const Setting& list) {
  std::vector<std::string> ids;
  ids.reserve(list.items.size());
  for (const Setting& entry : list.items) ids.push_back(entry.at("id").text);
  return ids;
}

void merge_tables(Setting& base, Setting table) {
  for (Setting& value : table.items) {
    Setting* inherited = base.find(value.key);
    if (inherited == nullptr) {
      base.items.push_back(std::move(value));
    } else if (inherited->kind == Kind::table && value.kind == Kind::table) {
      merge_tables(*inherited, std::move(value));
    } else {
      *inherited = std::move(value);
    }
  }
  base.place = table.place;
}

// An inherited box may change sides: giving it a face drops its pattern and points, and the reverse.
void drop_replaced_scoring(Setting& inherited, const Setting& entry) {
  for (const char* key : {"match", "total", "points"}) {
    if (entry.find("face") != nullptr) inherited.erase(key);
    if (entry.find(key) != nullptr) inherited.erase("face");
  }
}

void place_entries(Setting& list, const std::vector<std::pair<std::string, Setting>>& moves) {
  for (const auto& [id, before] : moves) {
    const std::vector<std::string> ids = ids_of(list);
    const auto from = list.items.begin() + (std::find(ids.begin(), ids.end(), id) - ids.begin());
    const auto to = list.items.begin() + before.as_reference(ids, list.key);
    if (from == to) fail(before.place, "rules.before-itself", id);
    from < to ? std::rotate(from, from + 1, to) : std::rotate(to, from, from + 1);
  }
}

// Left alone, a misspelt id over new points would add a box that pays on any roll.
void refuse_misspelt_id(const Setting& list, const Setting& entry) {
  const auto has_condition = [](const Setting& one) {
    return one.find("match") != nullptr || one.find("total") != nullptr || one.find("face") != nullptr;
  };
  if (has_condition(entry)) return;
  std::vector<std::string> inherited;
  for (const Setting& other : list.items) {
    if (has_condition(other) && other.place.file != entry.place.file)
      inherited.push_back(other.at("id").text);
  }
  const Setting& id = entry.at("id");
  if (const Message likely = suggestion(id.text, inherited, 2))
    fail(id.place, "rules.misspelt-id", id.text, list.key, likely);
}

void merge_entries(Setting& list, Setting entries) {
  const auto is_table = [](const Setting& entry) { return entry.kind == Kind::table; };
  if (entries.kind != Kind::list || !std::all_of(entries.items.begin(), entries.items.end(), is_table)) {
    fail(entries.place, "rules.double-brackets", entries.key);
  }
  std::vector<std::string> ids = ids_of(list);
  std::vector<Setting> seen;
  std::vector<std::pair<std::string, Setting>> moves;
  for (Setting& entry : entries.items) {
    if (entry.find("id") == nullptr) entry.refuse_misspelling_of("id");
    const Setting id = entry.at("id");
    for (const Setting& earlier : seen) {
      if (earlier.text != id.as_text()) continue;
      fail(id.place, "rules.duplicate-id", id.text, earlier.place.line);
    }
    seen.push_back(id);
    if (const Setting* before = entry.find("before")) moves.emplace_back(id.as_text(), *before);
    entry.erase("before");

    if (const auto known = std::find(ids.begin(), ids.end(), id.as_text()); known != ids.end()) {
      Setting& inherited = list.items[static_cast<std::size_t>(known - ids.begin())];
      if (list.key == "box") drop_replaced_scoring(inherited, entry);
      merge_tables(inherited, std::move(entry));
    } else {
      if (ids.size() == most_entries) fail(entry.place, "rules.too-many-entries", list.key);
      refuse_misspelt_id(list, entry);
      ids.push_back(id.text);
      list.items.push_back(std::move(entry));
    }
  }
  place_entries(list, moves);
}

void remove_entries(Setting* list, const Setting* removals, const Message& noun) {
  if (removals == nullptr) return;
  for (const Setting& id : removals->as_list()) {
    const int index = id.as_reference(list == nullptr ? std::vector<std::string>() : ids_of(*list), noun);
    if (list != nullptr) list->items.erase(list->items.begin() + index);
  }
}

// An inherited reference to a removed id is the fault of the line that removes it, not of the file that it
// came from.
void refuse_reference(const Setting* reference, const Setting* removals, const Setting* list) {
  if (reference == nullptr || removals == nullptr || list == nullptr) return;
  const std::vector<std::string> ids = ids_of(*list);
  for (const Setting& id : removals->as_list()) {
    if (id.text != reference->text || std::find(ids.begin(), ids.end(), id.text) != ids.end()) continue;
    fail(id.place, "rules.removes-named", id.key, id.text, reference->key, reference->place.file,
         reference->place.line);
  }
}

bool is_in_use(const Setting& joker) {
  const Setting* rule = joker.find("rule");
  const Setting* extra = joker.find("extra");
  return (rule != nullptr && rule->text != "none") || (extra != nullptr && extra->number != 0);
}

void refuse_removed_references(const Setting& merged, const Setting& file) {
  if (const Setting* joker = merged.find("joker"); joker != nullptr && is_in_use(*joker)) {
    refuse_reference(joker->find("box"), file.find("remove"), merged.find("box"));
  }
  if (const Setting* spread = merged.find("spread")) {
    for (const Setting& box : spread->items) refuse_reference(&box, file.find("remove"), merged.find("box"));
  }
  if (const Setting* boxes = merged.find("box")) {
    for (const Setting& box : boxes->items) refuse_reference(box.find("needs"), file.find("remove"), boxes);
  }
  if (const Setting* ranks = merged.find("rank")) {
    for (const Setting& rank : ranks->items)
      refuse_reference(rank.find("prize"), file.find("remove_prizes"), merged.find("prize"));
  }
}

}  // namespace

Setting merge_rule_files(Setting base, Setting file) {
  const char* removable = base.find("rank") != nullptr ? "rank" : "box";
  remove_entries(base.find(removable), file.find("remove"), Message("key.to-inherit", removable));
  remove_entries(base.find("prize"), file.find("remove_prizes"), Message("key.to-inherit", "prize"));
  remove_entries(base.find("column"), file.find("remove_columns"), Message("key.to-inherit", "column"));

  for (const char* key : {"name", "about", "format"}) base.erase(key);

  for (Setting& value : file.items) {
    if (!holds_entries(value.key)) continue;
    if (base.find(value.key) == nullptr)
      base.items.push_back({.kind = Kind::list, .key = value.key, .place = value.place});
    merge_entries(*base.find(value.key), value);
  }
  std::erase_if(file.items, [](const Setting& value) { return holds_entries(value.key); });
  merge_tables(base, file);
  refuse_removed_references(base, file);
  for (const char* key : {"extends", "remove", "remove_prizes", "remove_columns"}) base.erase(key);
  return base;
}

}  // namespace rollwise::impl
