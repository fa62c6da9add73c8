#pragma once

#include <span>
#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

inline constexpr std::size_t options_in_a_hint = 5;

// "Keep 6 6 6 and roll two dice"
std::string instruction(const CardRules& rules, const Move& move);
std::string options_table(const Advice& advice, std::size_t most);

// Gives why the first option is the best, or for a bot's, what is better.
std::string reason_text(const Advice& advice);
// Gives a table of the aims of each of the first options. The advice must have their prospects.
std::string aims_text(const Advice& advice, std::size_t most);

// A line on throws in hand, or nothing.
std::string remark_text(const Advice& advice);

}  // namespace rollwise::impl::cli
