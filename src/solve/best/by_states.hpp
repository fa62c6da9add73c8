#pragma once

#include <span>

#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

// Says whether the best card can be found. A card of columns has too many ways to be filled unless it is
// small.
bool has_best_card(const CardRules& rules);
// Fails, naming the cause, if it cannot.
void require_best_card(const CardRules& rules);

// Solves one game of any rules that have a best card, by keeping the best way to reach every state. In
// hindsight any box could have been announced. `rolls_left` is as for InOrderSolver.
FilledCard best_by_states(const CardRules& rules, std::span<const RollId> game,
                          std::span<const int> rolls_left);

}  // namespace rollwise::impl
