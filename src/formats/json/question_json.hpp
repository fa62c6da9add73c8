#pragma once

#include <string_view>

#include "solve/advice.hpp"

namespace rollwise::impl {

// One position as `advise` reads it from standard input; docs/solving.md has the keys. What the object leaves
// out is taken from `defaults`. Unknown keys are errors, since a misspelt one would change the answer
// silently.
Question parse_question(std::string_view json_text, const CardRules& rules, const Question& defaults);

}  // namespace rollwise::impl
