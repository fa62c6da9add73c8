#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/rules/card_spec.hpp"

// A card is a grid. Its boxes are numbered down the first column, then down the second, and so on. So on a
// card of one column, a box and its row have the same number.
namespace rollwise::impl {

// Some boxes of one column. Bit i stands for the box in row i.
using BoxSet = std::uint32_t;

constexpr BoxSet box_bit(int row) {
  return BoxSet{1} << row;
}
constexpr bool has_box(BoxSet boxes, int row) {
  return (boxes & box_bit(row)) != 0;
}
constexpr int size_of(BoxSet boxes) {
  return std::popcount(boxes);
}

// What a column must remember of its spread until the last of its boxes is filled. Both numbers are 0 once
// the spread is paid, or can no longer pay.
struct PendingSpread {
  std::int16_t difference = 0;  // This is the high box less the low one, where an open box counts as 0.
  std::int16_t factor = 0;      // This is what the box that multiplies it holds.

  friend bool operator==(const PendingSpread&, const PendingSpread&) = default;
};

// All of a column that matters to the rest of the game.
struct ColumnState {
  BoxSet open = 0;
  int upper = 0;      // the upper sum, capped at the last milestone
  BoxSet scored = 0;  // the watched boxes that hold more than 0
  PendingSpread spread;

  friend bool operator==(const ColumnState&, const ColumnState&) = default;
};

// The same for a whole card. The columns that a game lacks stay as full ones.
struct CardState {
  std::array<ColumnState, max_columns> columns{};
  int saved = 0;  // throws in hand, when the turn begins

  [[nodiscard]] int turns_left() const {
    int open = 0;
    for (const ColumnState& column : columns) open += column.open == 0 ? 0 : size_of(column.open);
    return open;
  }
  [[nodiscard]] bool is_full() const { return turns_left() == 0; }

  friend bool operator==(const CardState&, const CardState&) = default;
};

// Filling one box.
struct Fill {
  int box = 0;
  int points = 0;  // These are written in the box, before its column multiplies them.
  int extra = 0;
  int throws = 0;  // saved by the turn, or below 0 spent

  friend bool operator==(const Fill&, const Fill&) = default;
};

// At most one fill for each box, in card order, without touching the heap.
class Fills {
 public:
  Fills() {}  // NOLINT(modernize-use-equals-default): the union has no default

  void push_back(Fill fill) { fills_[size_++] = fill; }
  [[nodiscard]] const Fill* begin() const { return fills_.data(); }
  [[nodiscard]] const Fill* end() const { return fills_.data() + size_; }
  [[nodiscard]] const Fill* find(int box) const;

 private:
  std::size_t size_ = 0;
  union {  // left unset, since clearing it would take longer than filling it
    std::array<Fill, max_card_boxes> fills_;
  };
};

// How a turn stands to the column whose boxes must be announced. Without such a column it changes nothing.
struct Call {
  enum class Status : std::uint8_t {
    passed,   // Dice were thrown again with nothing announced, so the column is closed.
    open,     // This is the first throw. A box there may be announced, or filled at once.
    by_hand,  // Nothing was announced, but the last throw was of all the dice, and may fill a box there.
    made,     // The turn must end in `box`.
  };

  Status status = Status::passed;
  int box = 0;

  static constexpr Call first_throw() { return {Status::open}; }
  static constexpr Call announced(int box) { return {Status::made, box}; }
  [[nodiscard]] bool is_made() const { return status == Status::made; }

  friend bool operator==(const Call&, const Call&) = default;
};

// A turn that has begun.
struct InHand {
  RollId roll = 0;
  int rolls_left = 0;  // of the turn's ordinary throws; below 0 once throws in hand have been spent
  Call call;
};

}  // namespace rollwise::impl
