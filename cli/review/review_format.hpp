#pragma once

#include <cstdint>

namespace rollwise::cli {

enum class ReviewFormat : std::uint8_t { text, json, csv };

}  // namespace rollwise::cli
