#pragma once

#include <functional>
#include <string_view>

#include "core/model/state_space.hpp"
#include "platform/job.hpp"

namespace rollwise::impl {

// Calls `solve(set, worker)` for every set with an open box, a layer at a time from the end of the game.
void solve_backward(const StateSpace& space, const Job& job, std::string_view task,
                    const std::function<void(SetId, int)>& solve);

}  // namespace rollwise::impl
