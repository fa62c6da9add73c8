#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace rollwise::impl {

using Digest = std::array<std::uint8_t, 32>;

// libsodium gives it, or in WebAssembly the host.
Digest sha256(std::string_view bytes);

inline std::string hex_of(const Digest& bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

}  // namespace rollwise::impl
