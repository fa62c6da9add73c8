#pragma once

#include <span>
#include <string>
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
// Those of weights/, which WebAssembly leaves out.
std::span<const EmbeddedFile> embedded_weights();

// Of most catalogues, WebAssembly holds only the headings of score sheets. This asks its host for the other
// phrases. Any other build has them all, and gets nothing.
std::string rest_of_catalogue(std::string_view tag);

// Fills `file` with the shipped weights that begin so, and says whether there are any of just that size. In
// WebAssembly the host is asked for them.
bool read_shipped_weights(std::string_view heading, std::span<char> file);

}  // namespace rollwise::impl
