#pragma once

#include <string_view>

#include "analysis/card/review.hpp"
#include "analysis/coach/habits.hpp"

namespace rollwise::impl {

// What the coach says, as messages.

// Sets the better move against the other, in one or two sentences. Any parts that it names add up to the gap.
Message describe(const CardRules& rules, const Reason& reason);

// "Red plays like the casual bot"; nothing for a grade without a level.
Message describe(const Grade& grade, const std::string& player);
// Gives the points lost for each choice, beside the bots'. It gives nothing if there was no choice.
Message describe_losses(const Grade& grade);
// Says whether the dice or the choices did more to the total. It gives nothing if neither is known.
Message luck_against_skill(const Account& account);

// Sets a game's `worth_of_skill` against the spread of its scores.
Message skill_against_luck(double skill, const Distribution& scores);

std::string_view habit_id(const Habit& habit);
// "Using the chance box too early"
Message describe(const CardRules& rules, const Habit& habit);

}  // namespace rollwise::impl
