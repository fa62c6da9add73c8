#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "core/model/state_space.hpp"
#include "platform/job.hpp"

namespace rollwise::impl {

class TurnModel;

// What to count of the bonus that is still to come.
enum class BonusTally : std::uint8_t {
  points,
  chance,  // of passing its first threshold
};

// Works out the points that optimal play has still to gain from every state, and puts them where `layers` say
// that each layer begins. With a tally, each run of a row's lanes is followed by as many tallies, so a layer
// takes twice the room.
void solve_means(const TurnModel& model, const StateSpace& space, std::span<double* const> layers,
                 std::optional<BonusTally> tally, const Job& job, std::string_view task);

}  // namespace rollwise::impl
