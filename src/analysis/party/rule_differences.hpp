#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "core/rules/ladder_rules.hpp"

namespace rollwise::impl {

enum class RulePart : std::uint8_t { ranking, prizes, play, end };
inline constexpr std::array<std::string_view, 4> rule_part_names{"ranking", "prizes", "play", "end"};

// Whether the same rolls contend for the champion prize, and in the same order.
bool rank_alike(const LadderRules& a, const LadderRules& b);

// The parts in which the same throws could turn out differently. Names, prices and spelling do not count.
std::vector<RulePart> differences(const LadderRules& a, const LadderRules& b);

}  // namespace rollwise::impl
