#pragma once

#include <memory>

#include "analysis/coach/prospect.hpp"
#include "solve/solver.hpp"
#include "solve/turn/turn_block.hpp"

namespace rollwise::impl {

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
  [[nodiscard]] double bonus_to_come(CardState state) const {
    return bonuses_ ? bonuses_->to_come(state) : 0;
  }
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
