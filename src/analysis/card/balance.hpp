#pragma once

#include "solve/play/outlook.hpp"

namespace rollwise::impl {

class Solver;

// Gives how many points a game the casual bot loses against perfect play. It adds up the bot's errors over
// seeded games, which leaves the luck of the dice out, so it is right to within about 2%.
double worth_of_skill(Solver& solver);

// Says whether the box does next to nothing to tell games apart, because it nearly always holds about the
// same. A box that counts towards the bonus, or that others depend on, matters whatever it holds. The outlook
// must have its scores.
bool hardly_matters(const CardRules& rules, const CardOutlook& outlook, int box);

}  // namespace rollwise::impl
