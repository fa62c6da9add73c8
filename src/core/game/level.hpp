#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace rollwise::impl {

// How well the bots of a card game play.
enum class Level : std::uint8_t {
  beginner,
  casual,
  strong,
  perfect,   // for the mean
  champion,  // to win
};

inline constexpr std::array<std::string_view, 5> level_names{"beginner", "casual", "strong", "perfect",
                                                             "champion"};

// In any letter case. Fails, naming the levels, for any other word.
Level level_named(std::string_view name);

constexpr std::string_view name_of(Level level) {
  return level_names[static_cast<std::size_t>(level)];
}

}  // namespace rollwise::impl
