#pragma once

#include <span>
#include <vector>

#include "solve/turn/keep_values.hpp"
#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// What a position between turns is worth: an expected final score, or a chance.
class Valuation {
 public:
  virtual ~Valuation() = default;
  [[nodiscard]] virtual double value(const Position& position) const = 0;
  // Gives the same values for many. A network is quicker so, if each differs little from the one before.
  virtual void value_all(std::span<const Position> positions, double* values) const {
    for (const Position& position : positions) *values++ = value(position);
  }
  // Gives the values of the positions that one fill leads to from each of these.
  virtual void value_after(const CardModel& model, std::span<const Position> positions, Fill fill,
                           double* values) const {
    for (const Position& position : positions) *values++ = value(model.after(position, fill));
  }
  // Says whether a value is the points banked plus a part that depends on the state alone, which saves
  // look-ups.
  [[nodiscard]] virtual bool is_additive() const { return false; }
  // Gives how far off the difference between two moves may be. It is 0 where the values are exact.
  [[nodiscard]] virtual double error() const { return 0; }
};

// One way that a turn ends, and how likely it is.
struct FillChance {
  Fill fill;
  double chance;
};

// Works out the value of every move within one turn of one position, from a valuation of where the turn can
// end. `rolls_left` counts the turn's own rerolls, and is below 0 once throws in hand have been spent.
class TurnValues {
 public:
  explicit TurnValues(const TurnModel& model) : model_(&model), keeps_(model.graph()) {}

  // Prepares for moves with up to `rolls_left`. The valuation must outlive those calls.
  void compute(const Valuation& valuation, const Position& position, int rolls_left);

  [[nodiscard]] double error() const { return valuation_->error(); }
  [[nodiscard]] double value(const Move& move, InHand in_hand) const;
  [[nodiscard]] double keep_value(HandId kept, int rolls_left, Call call = {}) const {
    return keeps_.keep(kept, rolls_left + spare_, call.is_made() ? chain_of(calls_, call.box) : 0);
  }
  // Gives the worth of a box that the dice may take, without looking it up again.
  [[nodiscard]] double ending_value(InHand in_hand, int box) const {
    return ending_values_[first_ending(in_hand.rolls_left) +
                          CardModel::Choices(*model_, position_.state).ending(in_hand.roll, box)];
  }
  [[nodiscard]] double best_value(InHand in_hand) const;
  // Gives the mean worth of the turn's first throw.
  double before_throwing() { return keeps_.mean_of_best(model_->rerolls(position_.state) + spare_); }
  // Gives the best move. Of those that tie, it is the first in the order of `legal_moves`. With `must_stop`
  // it is a box.
  [[nodiscard]] Move best_move(InHand in_hand, bool must_stop = false) const;
  [[nodiscard]] Fill best_fill(InHand in_hand) const;
  // Gives the best keep to go with an announcement. The turn must have a reroll left.
  [[nodiscard]] Move best_announcement(InHand in_hand, int box) const;

  // These say how likely the best play is to end the turn in each way: from before its first throw, or after
  // a move.
  [[nodiscard]] std::vector<FillChance> endings() const;
  [[nodiscard]] std::vector<FillChance> endings_after(const Move& move, InHand in_hand) const;

 private:
  class Flow;

  // An ending is worth `added` more than one of the followers.
  struct Ending {
    TurnEnd end;
    std::size_t follower;
    int added;
  };

  void list_endings(int rolls_left);
  void value_stops(int rolls_left);
  // Gives the chains from `first` to `last` in which the turn may stop, or else go on.
  struct Chains {
    int first;
    int last;
  };
  [[nodiscard]] Chains chains_for(Call call, bool stops) const;
  [[nodiscard]] double stop_value(InHand in_hand) const;
  [[nodiscard]] double most_kept(InHand in_hand) const;
  [[nodiscard]] std::size_t first_ending(int rolls_left) const {
    return model_->counts_throws() ? std::size_t{1} * (rolls_left + spare_) * model_->ending_count() : 0;
  }

  const TurnModel* model_;
  const Valuation* valuation_ = nullptr;
  Position position_;
  int spare_ = 0;  // This turn may spend so many throws in hand.
  std::vector<int> calls_;
  KeepValues keeps_;
  std::vector<double> ending_values_;  // They go by `first_ending` and number.
  std::vector<Ending> endings_;
  std::vector<Position> followers_;
  std::vector<double> follower_values_;
};

}  // namespace rollwise::impl
