#pragma once

#include <string_view>

#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// The slips of people who have never written TOML, each with what to do about it.

// For a line that the parser refused with `complaint`.
Message syntax_slip(std::string_view line, std::string_view complaint);

// Fails at a key that stands under the wrong heading, before its absence elsewhere causes some other error.
void refuse_misplaced_keys(const Setting& file);

}  // namespace rollwise::impl
