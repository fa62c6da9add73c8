#pragma once

#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// Lays a rule file over the one that it extends (an empty table if none), and carries out its `remove`,
// `remove_prizes` and `before`. The result is a complete rule file without those keys or `extends`.
Setting merge_rule_files(Setting base, Setting file);

}  // namespace rollwise::impl
