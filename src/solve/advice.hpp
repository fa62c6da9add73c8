#pragma once

#include <optional>
#include <vector>

#include "solve/solver.hpp"

namespace rollwise::impl {

inline constexpr int max_target = 100'000;

struct Question {
  Position position;
  InHand in_hand;
  Goal goal;
};

struct Option {
  Move move;
  double expected = 0;           // the final total, playing for the mean afterwards
  double loss = 0;               // against the best move for the mean
  std::optional<double> chance;  // of the goal, playing for it afterwards
};

// Every legal move, best first. Moves with the same chance of a goal are ordered as for the mean.
std::vector<Option> advise(Solver& solver, const Question& question);

// The first option that loses nothing on average.
const Option& best_for_mean(const std::vector<Option>& options);

// A first throw on which playing for the goal and playing for the mean part ways.
struct Disagreement {
  RollId roll;
  Option for_goal;
  Option for_mean;
};

// Those where following the mean costs the most chance come first.
std::vector<Disagreement> opening_disagreements(Solver& solver, const Position& position, const Goal& goal);

}  // namespace rollwise::impl
