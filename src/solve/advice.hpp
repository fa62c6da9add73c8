#pragma once

#include <optional>
#include <vector>

#include "core/game/move.hpp"
#include "solve/goal.hpp"

namespace rollwise::impl {

class Solver;

inline constexpr int max_target = 100'000;

// A position, the dice in hand and a goal whose basis is settled: all that the solver needs to rank the
// moves.
struct Question {
  Position position;
  InHand in_hand;
  Goal goal;
};

// A legal move, and what it is worth.
struct Option {
  Move move;
  double expected = 0;           // This is the final total, playing for the mean afterwards.
  double loss = 0;               // This is how much less that is than after the best move for the mean.
  std::optional<double> chance;  // This is the chance of the goal, playing for it afterwards.
};

// Gives every legal move, best first, but each announcement only with its best keep. Moves that the goal does
// not tell apart, by `merit_of`, go by their points.
std::vector<Option> advise(Solver& solver, const Question& question);

// Gives the first option that loses nothing on average.
const Option& best_for_mean(const std::vector<Option>& options);

// A first throw on which playing for the goal and playing for the mean part ways.
struct Disagreement {
  RollId roll;
  Option for_goal;
  Option for_mean;
};

// Gives them for a turn from the position. Those where following the mean costs the most chance come first.
std::vector<Disagreement> opening_disagreements(Solver& solver, const Position& position, const Goal& goal);

}  // namespace rollwise::impl
