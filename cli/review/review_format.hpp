#pragma once

#include <cstdint>

namespace rollwise::impl::cli {

enum class ReviewFormat : std::uint8_t { text, json, csv };

}  // namespace rollwise::impl::cli
