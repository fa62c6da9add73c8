#include "core/game/level.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "platform/error.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

Level level_named(std::string_view name) {
  const auto* found = std::find(level_names.begin(), level_names.end(), folded(name));
  if (found == level_names.end())
    fail("match.no-such-level", name, std::vector<std::string>(level_names.begin(), level_names.end()));
  return static_cast<Level>(found - level_names.begin());
}

}  // namespace rollwise::impl
