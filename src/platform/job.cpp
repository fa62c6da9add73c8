#include "platform/job.hpp"

#include <fmt/format.h>

#include <cmath>

namespace rollwise::impl {
namespace {

std::string memory_size(std::uint64_t bytes) {
  const double kilobytes = static_cast<double>(bytes) / 1024;
  if (kilobytes < 1024) return fmt::format("{:.0f} kB", std::ceil(kilobytes));
  if (kilobytes < 1024 * 1024) return fmt::format("{:.0f} MB", std::ceil(kilobytes / 1024));
  return fmt::format("{:.1f} GB", std::ceil(kilobytes / 1024 / 1024 * 10) / 10);
}

}  // namespace

TooLarge::TooLarge(std::string_view task, std::uint64_t needed, std::uint64_t allowed)
    : Failure(Message("job.too-large", Message(task), memory_size(needed), memory_size(allowed))) {}

}  // namespace rollwise::impl
