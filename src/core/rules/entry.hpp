#pragma once

#include <string>
#include <vector>

#include "core/dice/hands.hpp"
#include "core/rules/pattern.hpp"
#include "platform/error.hpp"

namespace rollwise::impl {

inline constexpr int max_points = 1000;

// What boxes, ranks and prizes have in common.
struct Entry {
  std::string id;
  Names names;
  std::vector<std::string> aliases;
  Place place;  // where it is defined
};

// How a message mentions an entry: in English by the id that is typed for it, else by its name.
inline Message label(const Entry& entry) {
  return Message("list.label", entry.id, entry.names);
}

template <class Entries>
std::vector<std::string> ids_of(const Entries& entries) {
  std::vector<std::string> ids;
  ids.reserve(entries.size());
  for (const Entry& entry : entries) ids.push_back(entry.id);
  return ids;
}

}  // namespace rollwise::impl
