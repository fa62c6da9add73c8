#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

inline constexpr std::size_t max_rule_file_bytes = std::size_t{256} << 10;

// A shipped name or a path.
RuleSet load_rules(const std::string& name_or_path);
RuleSet shipped_rules(std::string_view name);
// With changes such as "bonus.threshold=66", which make a house rule of them.
RuleSet changed_rules(const RuleSet& rules, std::span<const std::string> changes);
// Text that starts at `start`. It may extend shipped rules only, so it never opens a file.
RuleSet parse_rules(std::string_view text, const Place& start);

}  // namespace rollwise::impl
