#pragma once

#include <string>
#include <string_view>

#include "core/game/fair_dice.hpp"

// The value of a record's `fair-dice:` line, as in "sealed 9f86… at 1, mixed 5e88… at 1, secret 2bb8…".
namespace rollwise::impl {

FairDice parse_fair_dice(std::string_view text);
std::string fair_dice_text(const FairDice& dice);

}  // namespace rollwise::impl
