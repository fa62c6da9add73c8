#pragma once

#include "command.hpp"
#include "core/rules/card.hpp"

namespace rollwise::impl::cli {

Argument card_argument(std::optional<std::string>& card);
Argument target_argument(std::optional<std::int64_t>& target);

// The empty card when `text` is not given. An error names `flag` as its place.
Position parse_position(const std::optional<std::string>& text, const std::string& flag,
                        const CardRules& rules);
std::optional<int> narrowed(std::optional<std::int64_t> number);

}  // namespace rollwise::impl::cli
