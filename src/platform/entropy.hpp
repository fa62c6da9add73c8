#pragma once

#include <cstdint>
#include <random>

namespace rollwise::impl {

// 53 bits, so that the seed survives in JSON and JavaScript.
inline std::uint64_t system_seed() {
  std::random_device system;
  return std::uniform_int_distribution<std::uint64_t>(0, (std::uint64_t{1} << 53) - 1)(system);
}

}  // namespace rollwise::impl
