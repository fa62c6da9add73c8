#pragma once

#include <span>
#include <string>

#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// The house rule that makes changes such as "bonus.threshold=66" and "box.full-house.points=30" to `base`.
Setting house_rule_of(std::span<const std::string> changes, const Setting& base);

}  // namespace rollwise::impl
