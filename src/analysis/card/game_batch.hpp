#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// The totals, in no order, of the games for one that a Bot plays by this valuation with these seeds for the
// dice. The games move together a round at a time, so that those in the same position share one solved turn.
// `report` is called often, with the fraction done. The card must be plain, and the valuation exact.
std::vector<int> play_together(const TurnModel& model, const Valuation& valuation,
                               std::span<const std::uint64_t> seeds,
                               const std::function<void(double)>& report);

}  // namespace rollwise::impl
