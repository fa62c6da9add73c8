#pragma once

#include <span>
#include <string_view>

namespace rollwise::impl {

// A file that the build has put into the program. The name has no extension.
struct EmbeddedFile {
  std::string_view name;
  std::string_view text;
};

// Those of locales/ and of rules/, in order of name.
std::span<const EmbeddedFile> embedded_locales();
std::span<const EmbeddedFile> embedded_rules();

}  // namespace rollwise::impl
