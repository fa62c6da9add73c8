#pragma once

#include <optional>
#include <vector>

#include "core/game/move.hpp"
#include "core/rules/card.hpp"
#include "solve/turn/keep_values.hpp"
#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

inline std::vector<Move> legal_moves(const TurnModel& model, CardState state, RollId roll, int rerolls_left) {
  return legal_moves(model.rules(), state, roll, rerolls_left, model.graph().keeps(roll));
}

// What a position between turns is worth: an expected final score, or a chance.
class Valuation {
 public:
  virtual ~Valuation() = default;
  [[nodiscard]] virtual double value(const Position& position) const = 0;
  // Whether a value is the points banked plus a part that depends on the state alone, which saves look-ups.
  [[nodiscard]] virtual bool is_additive() const { return false; }
};

// The value of every move within one turn.
class TurnValues {
 public:
  explicit TurnValues(const TurnModel& model)
      : model_(&model), keeps_(model.graph()), score_values_(model.scores().size()) {}

  // Prepares for moves with up to `rerolls` left. The valuation must outlive those calls.
  void compute(const Valuation& valuation, const Position& position, int rerolls);

  [[nodiscard]] double value(const Move& move, int rerolls_left) const;
  // Of moves that tie, the first among the legal moves.
  [[nodiscard]] Move best_move(RollId roll, int rerolls_left) const;
  [[nodiscard]] Fill best_fill(RollId roll) const;

  [[nodiscard]] const KeepValues& keeps() const { return keeps_; }

 private:
  [[nodiscard]] double value(Fill fill) const;

  const TurnModel* model_;
  const Valuation* valuation_ = nullptr;
  Position position_;
  KeepValues keeps_;
  std::vector<double> score_values_;
};

}  // namespace rollwise::impl
