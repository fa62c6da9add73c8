#pragma once

#include <string_view>
#include <vector>

#include "core/dice/hands.hpp"

namespace rollwise::impl {

// Moves lines from the front of `text` to `rolls` while each is exactly one roll, all written alike, as in
// "1 2 3 4 5", "1,2,3,4,5" or "12345". It may leave the last few.
void take_clean_lines(std::string_view& text, const Hands& hands, std::vector<RollId>& rolls);

}  // namespace rollwise::impl
