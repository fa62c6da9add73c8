#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "analysis/card/decision.hpp"
#include "solve/budget.hpp"
#include "solve/goal.hpp"

namespace rollwise::impl {

struct ReviewStep;

// Everyone's chance of winning, where a game stands.
struct Standing {
  Basis basis = Basis::exact;
  std::vector<double> chances;  // by seat
};

// A step of a review, in chances of winning.
struct WinStep {
  Basis basis = Basis::exact;
  std::vector<double> chances;  // by seat, after the step
  std::optional<double> luck;   // for the step's player, as is the error
  double error = 0;
};

// How a game of several was won.
struct MatchReview {
  // These add up over the player's own turns. As in an Account, either may be unknown.
  struct Swings {
    std::optional<double> luck;
    std::optional<double> errors;
  };
  // The throw or the move that decided the game. Many games have none.
  struct Moment {
    enum class Cause : std::uint8_t { dice, move, turn };

    std::size_t step = 0;
    Cause cause = Cause::dice;
    double before = 0;
    double after = 0;
  };

  std::vector<int> winners;     // empty until the game is over
  std::vector<double> start;    // by seat, before the first step that has chances; empty if none has
  std::vector<Swings> players;  // by seat
  std::optional<Moment> deciding;
};

// Steps whose chances have one basis.
struct Stretch {
  int round;  // in which it begins
  Basis basis;
};

// Each is more exact than the one before.
std::vector<Stretch> stretches_of(std::span<const ReviewStep> steps);

// Gives the steps their chances, from the turn on which they are within the budget, and reconsiders their
// verdicts. Without a budget it gives only the winners.
MatchReview review_match(Solver& solver, const CardGame& game, std::span<ReviewStep> steps,
                         const std::optional<Budget>& budget);

}  // namespace rollwise::impl
