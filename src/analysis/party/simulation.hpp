#pragma once

#include <cstdint>

#include "analysis/party/forecast.hpp"

namespace rollwise::impl {

// Every figure of a forecast, from at least `games` games played by the referee itself. The result does not
// depend on the number of threads.
Forecast simulate_party(const LadderRules& rules, const Party& party, int games, std::uint64_t seed,
                        const Job& job);

}  // namespace rollwise::impl
