#pragma once

#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// Whether a key names a list whose entries are merged by their ids.
inline bool holds_entries(std::string_view key) {
  return key == "box" || key == "column" || key == "rank" || key == "prize";
}

// Lays a rule file over the one that it extends (an empty table if none), and carries out its `remove`,
// `remove_prizes` and `before`. The result is a complete rule file without those keys or `extends`.
Setting merge_rule_files(Setting base, Setting file);

}  // namespace rollwise::impl
