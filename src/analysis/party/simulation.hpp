#pragma once

#include <cstdint>

#include "analysis/party/event.hpp"
#include "analysis/party/forecast.hpp"

namespace rollwise::impl {

// Every figure of a forecast, from at least `games` games played by the referee itself. The result does not
// depend on the number of threads.
Forecast simulate_party(const LadderRules& rules, const Party& party, int games, std::uint64_t seed,
                        const Job& job);

// Gives the throws that the slowest of a party's tables still needs, by playing each on from where it stands.
// Tables that note only their champions are left out. Gives nothing if no other table is still playing.
std::optional<Spread> throws_left(const Event& event);

}  // namespace rollwise::impl
