#pragma once

#include <string>
#include <vector>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// Rules in English words, for the terminal and for printed sheets.

// "three alike and two alike", "1 2 3 4 or 2 3 4 5", "any roll"
std::string describe(const Condition& condition);
// "the sum of the 3s", "25"
std::string describe_points(const Box& box);
// A sentence each for the turn, the bonus, extras and jokers.
std::vector<std::string> describe_play(const CardRules& rules);

// "two", for 0 to 10.
std::string number_word(int number);

}  // namespace rollwise::impl
