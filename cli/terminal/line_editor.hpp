#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace rollwise::impl::cli {

inline constexpr std::size_t longest_typed_line = 4096;

// A line from the terminal, or nothing at the end of input. The build takes one of the two in editing/.
std::optional<std::string> read_typed_line(const std::string& prompt, std::vector<std::string>&& completions);

}  // namespace rollwise::impl::cli
