#pragma once

#include <span>
#include <string_view>

namespace rollwise::impl {

struct ShippedFile {
  std::string_view name;
  std::string_view text;
};

// The files of rules/, embedded by the build, in order of name.
std::span<const ShippedFile> shipped_files();

}  // namespace rollwise::impl
