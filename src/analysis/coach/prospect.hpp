#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "solve/solver.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {

// A box in which a turn may end.
struct Aim {
  int box = 0;
  double chance = 0;
  double points = 0;  // These are the box's mean points when the turn does end there.
  double scored = 0;  // This is the chance of ending there with more than 0.

  [[nodiscard]] double yield() const { return chance * points; }
};

// What optimal play after one move leads to. Every figure is an exact mean.
struct Prospect {
  Move move;
  std::vector<Aim> aims;  // The likeliest comes first.
  double expected = 0;    // This is the final total.
  double now = 0;         // These are the turn's points and extras, without any bonus.
  double bonus_now = 0;
  double bonus = 0;   // This is all the bonus still to come, this turn's included. It is 0 if it is unknown.
  double throws = 0;  // The turn saves so many, or below 0 spends them.
  std::optional<double> bonus_chance;

  // Gives an aim with no chance if the turn cannot end in the box.
  [[nodiscard]] Aim aim_at(int box) const;
};

// Works out the prospects of the moves with one roll in one position.
class Prospects {
 public:
  // The bonus takes a table of its own. Without `waits`, it is left out where that would be a wait.
  Prospects(Solver& solver, const Position& position, int rolls_left, bool waits = false);

  [[nodiscard]] Prospect of(const Move& move) { return of(move, *means_); }
  // The rest of this turn is then played by `guide`, and later turns for the mean.
  [[nodiscard]] Prospect of(const Move& move, const Valuation& guide);
  [[nodiscard]] const CardRules& rules() const { return rules_; }
  // Gives what having the box open adds to later turns, the bonus apart.
  [[nodiscard]] double worth_of(int box) const;

 private:
  [[nodiscard]] double bonus_to_come(CardState state) const { return bonuses_ ? bonuses_->to_come(state) : 0; }
  [[nodiscard]] double bonus_chance(CardState state) const;

  const CardRules& rules_;
  Position position_;
  int rolls_left_;
  TurnBlock turn_;
  std::shared_ptr<const Valuation> means_;
  // Both are null once the bonus is settled. Only a bonus with steps needs the second.
  std::shared_ptr<const BonusTable> bonuses_;
  std::shared_ptr<const BonusTable> bonus_chances_;
  bool knows_bonus_chance_ = true;
};

}  // namespace rollwise::impl
