#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solve/turn/turn_model.hpp"
#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// A moment of a game for one at which a move is due. The points so far are left out: they change no move.
struct Spot {
  CardState state;
  InHand in_hand;
};

// One number of a spot's row.
using Cell = std::int16_t;

// A game of a plain card in numbers, for programs that learn it. A spot is a row:
//
//   the dice, ascending | rolls left | throws in hand | upper sum | each box: open? | each watched box:
//   scored?
//
// An action is a mask of the dice to keep, with bit i for the row's die i; or, after all the masks, a box.
class ActionSpace {
 public:
  // Where each part of a row starts.
  struct Columns {
    int rolls_left;
    int saved;
    int upper;
    int open;
    int scored;
    int count;
  };

  explicit ActionSpace(const CardRules& rules);

  [[nodiscard]] const TurnModel& model() const { return model_; }
  [[nodiscard]] const CardRules& rules() const { return rules_; }
  [[nodiscard]] const Columns& columns() const { return columns_; }
  [[nodiscard]] int masks() const { return 1 << rules().hands().kind().count; }
  [[nodiscard]] int actions() const { return masks() + rules().box_count(); }
  // These give the range of each column.
  [[nodiscard]] const std::vector<Cell>& lowest() const { return lowest_; }
  [[nodiscard]] const std::vector<Cell>& highest() const { return highest_; }

  void write(const Spot& spot, Cell* row) const;
  // Writes a row sooner by copying the card from one that has it.
  void write_like(const Cell* same_card, InHand in_hand, Cell* row) const;
  // Fails, naming the row by its number, unless it is a spot of this game.
  [[nodiscard]] Spot read(const Cell* row, std::size_t number) const;
  // Says whether play can leave these boxes open, scored and with these throws in hand.
  [[nodiscard]] bool allows(const CardState& state) const;

  [[nodiscard]] bool may_throw(const Spot& spot) const {
    return spot.state.columns[0].open != 0 &&
           spot.in_hand.rolls_left + rules().spare_throws(spot.state.saved) > 0;
  }
  [[nodiscard]] BoxSet legal_boxes(const Spot& spot) const {
    if (spot.in_hand.roll >= model_.special_rolls()) return rules().next_boxes(0, spot.state.columns[0].open);
    BoxSet boxes = 0;
    for (const Fill fill : rules().legal_fills(spot.state, spot.in_hand)) boxes |= box_bit(fill.box);
    return boxes;
  }
  [[nodiscard]] bool is_legal(const Spot& spot, std::int64_t action) const;
  // Says for each action whether it is legal.
  void write_legal(const Spot& spot, bool* legal) const;

  [[nodiscard]] HandId kept(RollId roll, int mask) const { return kept_[std::size_t{roll} * masks() + mask]; }
  // Gives what the dice enter in a legal box.
  [[nodiscard]] Fill fill(const Spot& spot, int box) const {
    return CardModel::Choices(model_, spot.state).fill(spot.in_hand, box);
  }
  // Gives the action of a move. Of masks that keep the same dice, it is the lowest.
  [[nodiscard]] int action_of(RollId roll, const Move& move) const;

 private:
  [[nodiscard]] std::span<const Cell> faces(RollId roll) const {
    return std::span(faces_).subspan(std::size_t{roll} * columns_.rolls_left, columns_.rolls_left);
  }

  const CardRules& rules_;
  TurnModel model_;
  Columns columns_;
  std::vector<Cell> lowest_;
  std::vector<Cell> highest_;
  std::vector<Cell> faces_;   // by roll
  std::vector<HandId> kept_;  // by roll, then mask
};

}  // namespace rollwise::impl
