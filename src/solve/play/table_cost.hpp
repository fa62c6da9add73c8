#pragma once

#include <cstdint>
#include <string>

#include "platform/job.hpp"
#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// Gives the work of solving the turns of a layer's lanes, each for every count of throws in hand.
double seconds_to_solve(const TurnModel& model, const LayerSize& size);
// Gives how many times that work it takes to follow the best moves as well.
double slower_to_follow(const TurnModel& model);

// A table over scores is sized lane by lane. This passes the census on, or fails if that alone would be slow
// and not even a few values for each state would fit.
Census countable(Census census, std::string_view task, const Job& job);

// A table is looked for in the store exactly when it would have been saved there.
bool is_worth_storing(double seconds);
// Names a table by the compiled rules, its start and `purpose`.
std::string table_key(const TurnModel& model, CardState start, const std::string& purpose);

}  // namespace rollwise::impl
