#pragma once

#include <vector>

#include "solve/turn/keep_values.hpp"
#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// What a position between turns is worth: an expected final score, or a chance.
class Valuation {
 public:
  virtual ~Valuation() = default;
  [[nodiscard]] virtual double value(const Position& position) const = 0;
  // Says whether a value is the points banked plus a part that depends on the state alone, which saves
  // look-ups.
  [[nodiscard]] virtual bool is_additive() const { return false; }
};

// Works out the value of every move within one turn of one position, from a valuation of where the turn can
// end. `rolls_left` counts the turn's own rerolls, and is below 0 once throws in hand have been spent.
class TurnValues {
 public:
  explicit TurnValues(const TurnModel& model) : model_(&model), keeps_(model.graph()) {}

  // Prepares for moves with up to `rolls_left`. The valuation must outlive those calls.
  void compute(const Valuation& valuation, const Position& position, int rolls_left);

  [[nodiscard]] double value(const Move& move, int rolls_left) const;
  [[nodiscard]] double keep_value(HandId kept, int rolls_left) const {
    return keeps_.keep(kept, rolls_left + spare_);
  }
  [[nodiscard]] double best_value(RollId roll, int rolls_left) const {
    return keeps_.best(roll, rolls_left + spare_);
  }
  // Gives the best move. Of those that tie, it is the first in the order of `legal_moves`. With `must_stop`
  // it is a box.
  [[nodiscard]] Move best_move(RollId roll, int rolls_left, bool must_stop = false) const;
  [[nodiscard]] Fill best_fill(RollId roll, int rolls_left) const;

 private:
  void value_stops(int rolls_left);
  [[nodiscard]] double value(Fill fill) const { return valuation_->value(model_->after(position_, fill)); }
  [[nodiscard]] std::size_t first_ending(int rolls_left) const {
    return model_->counts_throws() ? std::size_t{1} * (rolls_left + spare_) * model_->ending_count() : 0;
  }

  const TurnModel* model_;
  const Valuation* valuation_ = nullptr;
  Position position_;
  int spare_ = 0;  // This turn may spend so many throws in hand.
  KeepValues keeps_;
  std::vector<double> ending_values_;  // They go by `first_ending` and number.
};

}  // namespace rollwise::impl
