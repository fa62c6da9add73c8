#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/game/move.hpp"
#include "core/model/census.hpp"
#include "core/rules/card.hpp"

namespace rollwise::impl {

// One way to end a turn, and the rolls that allow it. An ending that lists no rolls is open to every roll
// that is not special.
struct TurnEnd {
  Fill fill;
  std::span<const RollId> rolls;
  int number = 0;  // It is below the model's `ending_count`.
};

// A moment in a turn at which dice are in hand. Stages come in chains, from a turn's last possible throw back
// to its first, and each is solved from the one before it in the list.
struct Stage {
  bool must_stop = false;  // No throw is left, so a chain begins here.
  bool new_stops = false;  // Stopping here differs from stopping one throw later.
  int scoring = 0;         // This says which of the model's `scorings` applies.
  int saved_after = 0;     // So many throws are in hand after stopping here.
  int opens = -1;          // Unless it is -1, this is the first throw of a player with so many in hand.
};

// All that a solver knows of a scorecard game: a position, the ways in which a turn can end, what each gains
// and the position that follows. It hides the rules, so a new rule changes this class and no solver.
//
// Solvers assume nothing about the values of positions, which may be negative. The model takes one shortcut
// of its own, since more points are never worse in any box but a spread's low one: it offers a 0 in each
// other box to every roll, and so need not list the many rolls that score nothing.
class CardModel {
 public:
  class Choices;
  template <class Value>
  class SharedFollowers;

  explicit CardModel(const CardRules& rules);
  CardModel(const CardModel&) = delete;
  CardModel& operator=(const CardModel&) = delete;

  // Positions

  [[nodiscard]] const CardState& start() const { return rules_.empty_card(); }
  // Counts the states that can follow from one.
  [[nodiscard]] Census census(const CardState& start) const { return {rules_, start}; }
  [[nodiscard]] double count_sets(const CardState& start) const { return Census::count_sets(rules_, start); }
  [[nodiscard]] CardState after(const CardState& state, Fill fill) const { return rules_.after(state, fill); }
  [[nodiscard]] int gain(const CardState& state, Fill fill) const { return rules_.gain(state, fill); }
  // Gives the part of that which is the same on every card.
  [[nodiscard]] int own_gain(Fill fill) const { return rules_.own_gain(fill); }
  void enter(Position& position, Fill fill) const {
    position.banked += gain(position.state, fill);
    rules_.enter(position.state, fill);
  }
  [[nodiscard]] Position after(Position position, Fill fill) const {
    enter(position, fill);
    return position;
  }
  // Says whether the states of a row differ in nothing but one upper sum.
  [[nodiscard]] bool has_one_part() const { return rules_.column_count() == 1 && rules_.spread_boxes() == 0; }
  // No card holds more points than this.
  [[nodiscard]] int most_total() const { return static_cast<int>(rules_.most_total()); }
  // These give texts that are equal just for games that score alike, and for the same state of one.
  [[nodiscard]] std::string name() const { return rules_.fingerprint(); }
  [[nodiscard]] std::string name_of(const CardState& state) const;

  // Throws

  [[nodiscard]] const Hands& hands() const { return rules_.hands(); }
  // Gives the `rolls_left` after the first throw of a turn from the state.
  [[nodiscard]] int rerolls(const CardState& state) const { return rules_.throws(state) - 1; }
  [[nodiscard]] InHand first_throw(const CardState& state, int roll) const {
    return rules_.first_throw(state, static_cast<RollId>(roll));
  }
  // Gives the throws that a turn from the state may add to those.
  [[nodiscard]] int spare_throws(const CardState& state) const { return rules_.spare_throws(state.saved); }
  // Says whether it matters on which throw a turn stops.
  [[nodiscard]] bool counts_throws() const { return rules_.counts_throws(); }
  // Says whether one chain of stages serves every count of throws in hand.
  [[nodiscard]] bool shares_chains() const { return rules_.saves_throws(); }
  // For each way that a throw can affect the points, this holds a number of rolls left at which it does.
  [[nodiscard]] const std::vector<int>& scorings() const { return scorings_; }
  // Gives the stages of the turns of all players with fewer than `saved_counts` throws in hand.
  [[nodiscard]] std::vector<Stage> stages(int saved_counts, int rerolls) const;

  // Announcements

  [[nodiscard]] bool has_calls() const { return rules_.announced_column() >= 0; }
  // A turn is solved once with nothing announced, as chain 0, and once for each box that may be announced.
  // This lists those boxes, in the order of their chains.
  [[nodiscard]] std::vector<int> calls(const CardState& state) const;
  [[nodiscard]] bool needs_call(int box) const { return rules_.needs_call(box); }
  // Says whether chain 0 has no box to end in.
  [[nodiscard]] bool must_announce(const CardState& state) const { return rules_.must_announce(state); }
  // Says whether a throw of all the dice in chain 0 may end in the boxes of the other chains.
  [[nodiscard]] bool fills_by_hand() const { return rules_.fills_by_hand(); }
  [[nodiscard]] Call after_throw(Call call, Dice kept) const { return rules_.after_throw(call, kept); }

  // Endings

  // The rolls below this number are special, since they may be jokers: each has endings of its own, which
  // depend on the whole card.
  [[nodiscard]] int special_rolls() const { return special_rolls_; }
  [[nodiscard]] int ending_count() const { return special_ending(special_rolls_, 0); }
  [[nodiscard]] bool is_special(const TurnEnd& ending) const { return ending.number >= std::ssize(endings_); }

  // Gives the rolls that really score nothing in an ending that lists none. An estimate may not know that a 0
  // is never better, and must not be offered one for any other roll.
  [[nodiscard]] std::span<const RollId> rolls_of(const CardState& state, const TurnEnd& ending) const {
    const int box = ending.fill.box;
    if (!ending.rolls.empty()) return ending.rolls;
    return rules_.is_locked(state.columns[rules_.column_of(box)], box) ? ordinary_rolls_
                                                                       : scoreless_[rules_.row_of(box)];
  }

  // Calls `visit(const TurnEnd&)` for every ending from the state, in the order of their numbers.
  void for_each_ending(const CardState& state, int rolls_left, const auto& visit) const {
    const bool adjusts = rules_.counts_throws();
    const int throws = rules_.throws(state);
    rules_.for_each_next(state, [&](int box) {
      const bool is_locked = rules_.is_locked(state.columns[rules_.column_of(box)], box);
      const int end = is_locked ? first_ending_[box] + 1 : first_ending_[box + 1];
      for (int number = first_ending_[box]; number < end; ++number) {
        const TurnEnd& ending = endings_[number];
        adjusts ? visit(TurnEnd{rules_.on_throw(ending.fill, rolls_left, throws), ending.rolls, number})
                : visit(ending);
      }
    });
    for (const RollId& roll : listed_rolls().first(special_rolls_)) {
      for (const Fill fill : rules_.legal_fills(state, {roll, rolls_left}))
        visit(TurnEnd{fill, {&roll, 1}, special_ending(roll, fill.box)});
    }
  }
  // Gives every legal move, in the order that breaks ties: boxes in card order, and then the `keeps`.
  [[nodiscard]] std::vector<Move> moves(const CardState& state, InHand in_hand,
                                        std::span<const HandId> keeps) const {
    return legal_moves(rules_, state, in_hand, keeps);
  }

  // Some first throws win a game of several players at once.

  [[nodiscard]] std::span<const RollId> winning_rolls() const { return winning_rolls_; }
  [[nodiscard]] bool wins_at_once(RollId roll) const;
  [[nodiscard]] bool has_won(const CardState& state, InHand in_hand) const {
    return in_hand.rolls_left == rerolls(state) && wins_at_once(in_hand.roll);
  }
  [[nodiscard]] double chance_of_winning_at_once() const;

 protected:
  // Every ending's rolls are a part of these.
  [[nodiscard]] std::span<const RollId> listed_rolls() const { return listed_rolls_; }

 private:
  [[nodiscard]] int special_ending(int roll, int box) const {
    return static_cast<int>(endings_.size()) + roll * rules_.box_count() + box;
  }

  const CardRules& rules_;
  int special_rolls_ = 0;
  std::vector<RollId> winning_rolls_;
  std::vector<RollId> listed_rolls_;      // The special rolls come first, and then those of each ending.
  std::vector<TurnEnd> endings_;          // These are the ordinary ones, by box and then by points.
  std::vector<int> first_ending_;         // By box, this is the number of its ending of the fewest points.
  std::vector<std::uint16_t> ending_of_;  // By roll and box, this is the number of the ending that it makes.
  std::vector<int> scorings_{0};
  std::vector<std::vector<RollId>> scoreless_;  // by row
  std::vector<RollId> ordinary_rolls_;
};

// Says which endings each roll really allows, from one state, which must outlive it.
class CardModel::Choices {
 public:
  Choices(const CardModel& model, const CardState& state) : model_(&model), state_(&state) {}

  // Calls `visit(box)` for each box that the roll may take, in card order.
  void for_each_box(int roll, Call call, const auto& visit) const {
    const CardRules& rules = model_->rules_;
    if (roll < model_->special_rolls_) {
      for (const Fill fill : rules.legal_fills(*state_, {static_cast<RollId>(roll)})) visit(fill.box);
    } else {
      rules.for_each_next(*state_, [&](int box) {
        if (rules.allows(call, box)) visit(box);
      });
    }
  }
  // Gives the number of the ending that the roll makes in one of those boxes.
  [[nodiscard]] int ending(int roll, int box) const {
    const CardRules& rules = model_->rules_;
    return rules.is_locked(state_->columns[rules.column_of(box)], box) && roll >= model_->special_rolls_
               ? model_->first_ending_[box]
               : model_->ending_of_[roll * rules.box_count() + box];
  }
  // Gives what that ending enters.
  [[nodiscard]] Fill fill(InHand in_hand, int box) const {
    const CardRules& rules = model_->rules_;
    if (in_hand.roll < model_->special_rolls_) return *rules.legal_fills(*state_, in_hand).find(box);
    return rules.on_throw(model_->endings_[ending(in_hand.roll, box)].fill, in_hand.rolls_left,
                          rules.throws(*state_));
  }

 private:
  const CardModel* model_;
  const CardState* state_;
};

// Most endings lead to the same state as a 0 in their box, and have just their `own_gain`. This holds one
// look-up for all such endings of a box. The look-ups are made together, so that their cache misses overlap.
template <class Value>
class CardModel::SharedFollowers {
 public:
  // `look_up(Fill)` gives the value of the state that a fill leads to.
  SharedFollowers(const CardModel& model, const CardState& state, int rolls_left, const auto& look_up)
      : rules_(model.rules_), remembered_(rules_.remembered_boxes()) {
    const int throws = rules_.throws_gained(rolls_left);
    rules_.for_each_next(state, [&](int box) {
      if (!rules_.is_low(box)) values_[box] = look_up(Fill{.box = box, .throws = throws});
    });
  }

  [[nodiscard]] bool has(Fill fill) const {
    return fill.points == 0 ? !rules_.is_low(fill.box) : !rules_.is_among(remembered_, fill.box);
  }
  // Says whether the fill leads to the same row of states as a 0, if perhaps to another lane.
  [[nodiscard]] bool has_row(Fill fill) const {
    return !rules_.is_low(fill.box) &&
           (fill.points == 0 || !rules_.is_among(rules_.watched_boxes(), fill.box));
  }
  const Value& operator[](Fill fill) const { return values_[fill.box]; }

 private:
  const CardRules& rules_;
  BoxSet remembered_;
  std::array<Value, max_card_boxes> values_;
};

}  // namespace rollwise::impl
