#pragma once

#include <cstddef>
#include <span>

namespace rollwise::impl {

// For memory that is about to be filled: a large table then costs far fewer page faults. It is only advice.
void prefer_huge_pages(std::span<std::byte> memory);

}  // namespace rollwise::impl
