#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "solve/budget.hpp"
#include "solve/duel/duel_table.hpp"
#include "solve/goal.hpp"
#include "solve/win/spectrum_table.hpp"

namespace rollwise::impl {

class Solver;

// The part of a `Solver` that plays against others.
class WinSolver {
 public:
  explicit WinSolver(Solver& solver) : solver_(solver) {}

  // Gives a table that values the duel and the ends of its first turn.
  std::shared_ptr<const DuelTable> duel(const Duel& duel);
  // Gives the goal of beating the opponents, on the most exact basis within the budget. It gives nothing if
  // there is no such basis, or nobody to beat.
  std::optional<Goal> goal_within(const Position& position, std::vector<Position> opponents,
                                  const Budget& budget);
  // Gives the chances of winning in the positions in which the turn can end. The goal must have opponents.
  std::shared_ptr<const Valuation> chances(const Position& position, const Goal& goal);
  // Gives the chance of winning from the dice in hand, if the player too plays for the mean.
  double chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand, const Goal& goal);
  // Gives the final scores of a player who plays for the mean. On the basis of an estimate they are an
  // outline.
  Distribution final_scores(const Position& position, const Goal& goal);
  // Gives each final score its chance of beating the goal's opponents on points.
  Payoff payoff(const Goal& goal);

 private:
  bool duel_fits(const Duel& duel, double seconds);
  bool chances_fit(const Position& position, const std::vector<Position>& opponents, double seconds);
  // Gives the card from which a spectrum that covers the state would be solved, if one takes no more than
  // this.
  std::optional<CardState> spectrum_start(CardState state, double seconds);
  std::shared_ptr<const SpectrumTable> spectrum(CardState state, const Goal& goal);

  Solver& solver_;
  std::optional<Cost> whole_spectrum_;
};

}  // namespace rollwise::impl
