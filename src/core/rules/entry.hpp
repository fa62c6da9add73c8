#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/dice/hands.hpp"
#include "core/rules/pattern.hpp"
#include "formats/rules/setting.hpp"

namespace rollwise::impl {

inline constexpr int max_points = 1000;

// What boxes, ranks and prizes have in common.
struct Entry {
  std::string id;
  std::string english;  // the id in words, unless the file gives a name
  std::string chinese;  // may be empty
};

Entry read_entry(const Setting& table);
// Short text for people, free of control characters.
std::string read_label(const Setting& value);
// The `match` and `total` keys. Fails if no roll can meet them.
Condition read_condition(const Setting& table, const Hands& hands);

template <class Entries>
std::vector<std::string> ids_of(const Entries& entries) {
  std::vector<std::string> ids;
  ids.reserve(entries.size());
  for (const Entry& entry : entries) ids.push_back(entry.id);
  return ids;
}

}  // namespace rollwise::impl
