#pragma once

#include <optional>
#include <vector>

#include "core/game/card_game.hpp"

namespace rollwise::impl {

// One thing that can have happened in a turn of which only the end was noted.
struct Way {
  Fill fill;
  bool wins = false;        // The turn won the game at once.
  std::vector<int> throws;  // The turn stopped on one of these, which count from 1.
  bool is_usual = false;    // A turn that names no throw counts as this, which is on the last ordinary one.
};

// Gives every way in which a turn from the state can end in the box, by points and then by extra. `roll` is
// the final dice, if those are known. Only a game of several players `may_be_won` at once.
std::vector<Way> ways_to_fill(const CardRules& rules, const CardState& state, int box,
                              std::optional<RollId> roll, bool may_be_won);

// Gives the moves that note a way, with its final dice or else by its points.
std::vector<CardMove> moves_for(const Way& way, std::optional<RollId> roll);

// The least and the most extra that can have come with some points in a box. Both are 0 if no roll gives
// them.
struct ExtraRange {
  int least = 0;
  int most = 0;
};

ExtraRange extra_with(const CardRules& rules, const CardState& state, int box, int points);

}  // namespace rollwise::impl
