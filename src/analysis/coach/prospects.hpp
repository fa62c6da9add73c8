#pragma once

#include <memory>
#include <optional>

#include "analysis/coach/prospect.hpp"
#include "solve/solver.hpp"

namespace rollwise::impl {

// Works out the prospects of the moves with one roll in one position.
class Prospects {
 public:
  // The bonus takes a table of its own. Without `waits`, it is left out where that would be a wait. It is
  // also left out where the points are learned, and on a card that is not plain.
  Prospects(Solver& solver, const Position& position, InHand in_hand, bool waits = false);

  [[nodiscard]] Prospect of(const Move& move) const { return of(move, turn_); }
  // The rest of this turn is then played by `guide`, and later turns for the mean.
  [[nodiscard]] Prospect of(const Move& move, const TurnValues& guide) const;
  [[nodiscard]] const CardRules& rules() const { return rules_; }
  [[nodiscard]] double error() const { return means_->error(); }
  // Gives what having the box open adds to later turns, the bonus apart.
  [[nodiscard]] double worth_of(int box) const;

 private:
  [[nodiscard]] double bonus_to_come(const CardState& state) const {
    return bonuses_ ? bonuses_->to_come(state) : 0;
  }
  [[nodiscard]] double bonus_chance(const CardState& state) const;
  // Gives what the fill does, by the rough guess, for its column's bonus and for its spread.
  [[nodiscard]] Leanings leanings_of(Fill fill) const;

  const CardRules& rules_;
  Position position_;
  InHand in_hand_;
  std::shared_ptr<const Valuation> means_;
  TurnValues turn_;
  // Both are null once the bonus is settled. Only a bonus with steps needs the second.
  std::shared_ptr<const BonusTable> bonuses_;
  std::shared_ptr<const BonusTable> bonus_chances_;
  bool knows_bonus_chance_ = true;
  std::shared_ptr<const Features> features_;  // Their guess stands in where the bonus is left out.
};

}  // namespace rollwise::impl
