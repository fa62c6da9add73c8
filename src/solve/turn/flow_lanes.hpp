#pragma once

#include <optional>
#include <span>

#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {

// Follows one turn forward under the best play, for a block of positions that share their endings.
struct FlowWork {
  const TurnModel& model;
  BoxSet boxes;   // that an ordinary roll may take
  BoxSet locked;  // as the rules give them
  int rerolls;    // those in hand included
  // A roll, or a keep that uses one of the rerolls. Without it, the turn's first throw is still to come.
  std::optional<HandId> held;

  // An ending's slot is its index. Past those come the special rolls' in turn, each from its place in this
  // list.
  std::span<const int> special_slots;
  // Both by slot: for no rerolls left, or where the rules count throws, for each number of them in turn.
  const LaneBlock* worths;
  LaneBlock* chances;

  LaneBlock* scratch;
  [[nodiscard]] std::size_t scratch_size() const {
    return std::size_t{2} * (rerolls + 2) * model.graph().hands().count();
  }
};

// Adds to `chances`. Ties are broken as TurnValues breaks them.
void follow_turn(const FlowWork& work);

}  // namespace rollwise::impl
