#include "platform/embedded.hpp"

namespace rollwise::impl {

bool read_shipped_weights(std::string_view heading, std::span<char> file) {
  for (const auto& [name, bytes] : embedded_weights()) {
    if (bytes.size() != file.size() || !bytes.starts_with(heading)) continue;
    bytes.copy(file.data(), file.size());
    return true;
  }
  return false;
}

std::string rest_of_catalogue(std::string_view /*tag*/) {
  return {};
}

}  // namespace rollwise::impl
