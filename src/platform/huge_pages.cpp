#include "platform/huge_pages.hpp"

#include <sys/mman.h>

#include <memory>

namespace rollwise::impl {

void prefer_huge_pages([[maybe_unused]] std::span<std::byte> memory) {
#if defined(MADV_HUGEPAGE) && !defined(__EMSCRIPTEN__)
  constexpr std::size_t page = std::size_t{2} << 20;
  void* start = memory.data();
  std::size_t size = memory.size();
  if (std::align(page, page, start, size) != nullptr) madvise(start, size / page * page, MADV_HUGEPAGE);
#endif
}

}  // namespace rollwise::impl
