#pragma once

#include <string>
#include <string_view>

#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// `start` is the place of the text's first line.
Setting parse_toml(std::string_view text, const Place& start);
// One line for each key, with the lists of entries last. Reading and writing the result gives it again.
std::string write_toml(const Setting& root);

}  // namespace rollwise::impl
