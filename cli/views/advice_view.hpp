#pragma once

#include <span>
#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// "Keep 6 6 6 and roll two dice"
std::string instruction(const CardRules& rules, const Move& move);
std::string options_table(const CardRules& rules, std::span<const Option> options);

// A line on throws in hand, or nothing.
std::string remark_text(const Advice& advice);

}  // namespace rollwise::impl::cli
