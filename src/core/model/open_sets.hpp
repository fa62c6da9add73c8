#pragma once

#include <array>
#include <cstdint>

#include "core/rules/card_rules.hpp"

namespace rollwise::impl {

// Adds up a weight for each box of a set, a byte of the set at a time.
class BoxSum {
 public:
  explicit BoxSum(const auto& weight_of) {
    for (int box = 0; box < max_boxes; ++box) {
      const std::uint32_t weight = weight_of(box);
      auto& sums = by_byte_[box / 8];
      for (int bit = 1 << box % 8, rest = 0; rest < bit; ++rest) sums[bit + rest] = sums[rest] + weight;
    }
  }

  std::uint32_t operator()(BoxSet boxes) const {
    return by_byte_[0][boxes & 0xFF] + by_byte_[1][boxes >> 8 & 0xFF] + by_byte_[2][boxes >> 16];
  }

 private:
  static_assert(max_boxes <= 24);
  std::array<std::array<std::uint32_t, 256>, 3> by_byte_{};
};

// Lists what can be left of some boxes of a column: any subset, or under a fixed order one of each size.
class OpenSets {
 public:
  OpenSets(Order order, BoxSet boxes)
      : order_(order), boxes_(boxes), number_([&](int box) -> std::uint32_t {
          if (!has_box(boxes, box)) return 0;
          return order == Order::free ? box_bit(size_of(boxes & (box_bit(box) - 1))) : 1;
        }) {}

  // Numbers a set from 0, in the order of `for_each`. Boxes other than `boxes` are ignored.
  [[nodiscard]] std::uint32_t number(BoxSet open) const { return number_(open); }
  [[nodiscard]] std::uint32_t count() const { return number(boxes_) + 1; }

  [[nodiscard]] BoxSet at(std::uint32_t number) const {
    BoxSet open = 0;
    for (BoxSet left = boxes_; number != 0; number = order_ == Order::free ? number / 2 : number - 1) {
      const BoxSet box = order_ == Order::free ? left & (0 - left) : filled_last(left);
      open |= order_ != Order::free || number % 2 == 1 ? box : 0;
      left ^= box;
    }
    return open;
  }

  // Each comes after all that can be left of it.
  void for_each(const auto& visit) const {
    BoxSet open = 0;
    for (visit(open); open != boxes_; visit(open)) {
      open = order_ == Order::free ? (open - boxes_) & boxes_ : open | filled_last(boxes_ & ~open);
    }
  }

 private:
  [[nodiscard]] BoxSet filled_last(BoxSet boxes) const {
    return order_ == Order::down ? std::bit_floor(boxes) : boxes & (0 - boxes);
  }

  Order order_;
  BoxSet boxes_;
  BoxSum number_;
};

}  // namespace rollwise::impl
