#pragma once

#include <cstdint>

#include "core/game/card_game.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {

// One match of the champion against the perfect player.
struct Challenge {
  CardGame game;
  int seat = 0;      // the champion's
  double score = 0;  // 1 for a win, and half for a tie
  // What the dice did for the champion's chance. Its mean is 0, so the score less this has the score's mean,
  // and far less spread.
  double luck = 0;
};

Challenge play_challenge(Solver& solver, std::uint64_t seed, int seat);

}  // namespace rollwise::impl
