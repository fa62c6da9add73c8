#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/game/move.hpp"
#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// One way to end a turn, and the rolls that allow it.
struct TurnEnd {
  Fill fill;
  std::span<const RollId> rolls;
  int index = -1;  // below the model's `ending_count`; -1 for a special roll's
};

// A moment in a turn at which dice are in hand. Stages come in chains, from a turn's last possible throw back
// to its first, and each is solved from the one before it in the list.
struct Stage {
  bool must_stop = false;  // it begins a chain
  bool new_stops = false;  // stopping here differs from stopping one throw later
  int scoring = 0;         // which of the model's `scorings` applies
  int saved_after = 0;     // the throws in hand after stopping here
  int opens = -1;          // it is the first throw for a player with so many throws in hand, if not -1
};

// A card game's turn as the solvers see it: the ways that it can end, with rolls grouped by what they score.
//
// An ending of 0 points lists no rolls, and stands for all that are not special. A roll that would score more
// in that box cannot really take it, but more points are never worse, so no maximum changes.
class CardModel {
 public:
  explicit CardModel(const CardRules& rules);
  CardModel(const CardModel&) = delete;
  CardModel& operator=(const CardModel&) = delete;

  [[nodiscard]] const CardRules& rules() const { return rules_; }

  // Rolls below this number have endings of their own, which depend on the whole card.
  [[nodiscard]] int special_rolls() const { return special_rolls_; }
  [[nodiscard]] int ending_count() const { return static_cast<int>(endings_.size()); }

  // Calls `visit(const TurnEnd&)` for every ending from the state: by `index`, then the special ones.
  void for_each_ending(CardState state, int rolls_left, const auto& visit) const {
    const BoxSet locked = rules_.locked_boxes(state);
    const bool adjusts = rules_.counts_throws();
    for (BoxSet left = rules_.next_boxes(state.open); left != 0; left &= left - 1) {
      const int box = std::countr_zero(left);
      const int end = has_box(locked, box) ? first_ending_[box] + 1 : first_ending_[box + 1];
      for (int index = first_ending_[box]; index < end; ++index) {
        const TurnEnd& ending = endings_[index];
        adjusts ? visit(TurnEnd{rules_.on_throw(ending.fill, rolls_left), ending.rolls, index})
                : visit(ending);
      }
    }
    for (const RollId& roll : listed_rolls().first(special_rolls_)) {
      for (const Fill fill : rules_.legal_fills(state, roll, rolls_left)) visit(TurnEnd{fill, {&roll, 1}});
    }
  }
  // The index of the ending that a roll, not a special one, makes in a box. `locked` is the rules'
  // `locked_boxes`.
  [[nodiscard]] int ending_of(int roll, int box, BoxSet locked) const {
    return has_box(locked, box) ? first_ending_[box] : ending_of_[roll * rules_.boxes().size() + box];
  }
  [[nodiscard]] Fill fill_of(int ending, int rolls_left) const {
    return rules_.on_throw(endings_[ending].fill, rolls_left);
  }

  // The first throws that win a game of several players at once.
  [[nodiscard]] std::span<const RollId> winning_rolls() const { return winning_rolls_; }
  [[nodiscard]] bool wins_at_once(RollId roll) const;
  [[nodiscard]] bool has_won(InHand in_hand) const {
    return in_hand.rolls_left == rules_.throws() - 1 && wins_at_once(in_hand.roll);
  }
  [[nodiscard]] double chance_of_winning_at_once() const;

  // For each way that a throw can affect the points: a number of rolls left at which it does.
  [[nodiscard]] const std::vector<int>& scorings() const { return scorings_; }
  // Of the turns of players with fewer than `saved_counts` throws in hand.
  [[nodiscard]] std::vector<Stage> stages(int saved_counts) const;

 protected:
  // Every ending's rolls are a part of these.
  [[nodiscard]] std::span<const RollId> listed_rolls() const { return listed_rolls_; }

 private:
  const CardRules& rules_;
  int special_rolls_ = 0;
  std::vector<RollId> winning_rolls_;
  std::vector<RollId> listed_rolls_;  // the special ones, then those of each ending
  std::vector<TurnEnd> endings_;
  std::vector<int> first_ending_;  // by box; it is the one of 0 points
  std::vector<std::uint16_t> ending_of_;
  std::vector<int> scorings_{0};
};

}  // namespace rollwise::impl
