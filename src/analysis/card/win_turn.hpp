#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "analysis/card/match_review.hpp"
#include "core/game/card_game.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {

// Gives the cards of the others, in the order in which they follow the player to move.
std::vector<Position> opponents_in(const CardGame& game);
// Gives the goal of winning the game, on the most exact basis within the budget. Nothing if there is none, or
// nobody to beat.
std::optional<Goal> goal_to_win(Solver& solver, const CardGame& game, const Budget& budget);

// The chances of winning through one turn, for the player whose turn it is.
class WinTurn {
 public:
  // Values the turn in play. The goal must come from `goal_to_win`.
  WinTurn(Solver& solver, const CardGame& game, Goal goal);

  [[nodiscard]] Basis basis() const { return goal_.basis; }
  [[nodiscard]] double before_throwing() const;
  // Gives the chance with these dice and the best move. A turn's first throw may win at once.
  [[nodiscard]] double holding(InHand in_hand, bool is_first) const;
  // Gives the chance with these dice and the best box, where they are the turn's last.
  [[nodiscard]] double stopping(InHand in_hand) const {
    return after({.fill = values_.best_fill(in_hand)}, in_hand);
  }
  [[nodiscard]] double after(const Move& move, InHand in_hand) const { return values_.value(move, in_hand); }
  // Gives each seat's chance from the mover's. The others share the rest as they would if all played for the
  // mean.
  [[nodiscard]] std::vector<double> everyone(double own) const;

  // Softens a verdict in points where the move is right, or may be, for the win.
  void reconsider(Decision& decision) const;

 private:
  [[nodiscard]] double worth_of_a_point() const;

  Solver& solver_;
  int players_;
  std::vector<int> seats_;  // The mover is first, and then come the opponents.
  Position position_;
  Goal goal_;
  std::shared_ptr<const Valuation> valuation_;
  TurnValues values_;
  std::vector<double> shares_;  // of the opponents
};

// Gives each seat's share of the win, in a game that is over.
std::vector<double> shares_of_win(const CardGame& game);
// Gives nothing for a game of one, or while no chance is within the budget.
std::optional<Standing> standing_of(Solver& solver, const CardGame& game);

}  // namespace rollwise::impl
