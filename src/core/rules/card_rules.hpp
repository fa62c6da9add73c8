#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/entry.hpp"

namespace rollwise::impl {

inline constexpr int max_boxes = 20;
inline constexpr int max_upper_boxes = 12;
inline constexpr int max_throws = 10;

// Bit i stands for box i in card order.
using BoxSet = std::uint32_t;

constexpr BoxSet box_bit(int box) {
  return BoxSet{1} << box;
}
constexpr bool has_box(BoxSet boxes, int box) {
  return (boxes & box_bit(box)) != 0;
}
constexpr int size_of(BoxSet boxes) {
  return std::popcount(boxes);
}

struct Box : Entry {
  enum class Scoring : std::uint8_t { face, sum, matched, fixed };

  Scoring scoring = Scoring::fixed;
  int face = 0;  // of an upper box
  int fixed_points = 0;
  Condition condition;
};

struct Bonus {
  int threshold = 0;
  int points = 0;  // 0 when the game has no bonus
};

struct Joker {
  enum class Rule : std::uint8_t { forced, free, none };

  int box = -1;  // -1 when rolls of all dice alike are never special
  Rule rule = Rule::none;
  int extra = 0;
};

// Filling one box.
struct Fill {
  int box = 0;
  int points = 0;
  int extra = 0;

  friend bool operator==(const Fill&, const Fill&) = default;
};

// At most one fill for each box, in card order, without touching the heap.
class Fills {
 public:
  void push_back(Fill fill) { fills_[size_++] = fill; }
  [[nodiscard]] const Fill* begin() const { return fills_.data(); }
  [[nodiscard]] const Fill* end() const { return fills_.data() + size_; }
  [[nodiscard]] const Fill* find(int box) const;

 private:
  std::array<Fill, max_boxes> fills_;
  std::size_t size_ = 0;
};

// All of a card that matters to the rest of the game.
struct CardState {
  BoxSet open = 0;
  int upper = 0;           // the upper sum, capped at the bonus threshold
  bool extras_on = false;  // the joker's box holds more than 0, and the rules pay extras

  friend bool operator==(const CardState&, const CardState&) = default;
};

// A card game as its rule file states it.
struct CardSpec {
  Hands hands;
  int throws = 3;
  std::vector<Box> boxes;
  Bonus bonus;
  Joker joker;
};

// A card game, compiled into tables over rolls.
class CardRules {
 public:
  explicit CardRules(CardSpec spec);

  [[nodiscard]] const Hands& hands() const { return hands_; }
  [[nodiscard]] int throws() const { return throws_; }
  [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
  [[nodiscard]] int box_count() const { return static_cast<int>(boxes_.size()); }
  [[nodiscard]] BoxSet all_boxes() const { return box_bit(box_count()) - 1; }
  [[nodiscard]] BoxSet upper_boxes() const { return upper_boxes_; }
  [[nodiscard]] const Bonus& bonus() const { return bonus_; }
  [[nodiscard]] const Joker& joker() const { return joker_; }
  [[nodiscard]] CardState empty_card() const { return {.open = all_boxes()}; }

  // What the roll scores as it falls, jokers aside.
  [[nodiscard]] int points(int roll, int box) const { return points_[roll * boxes_.size() + box]; }
  [[nodiscard]] std::span<const std::uint16_t> points_by_box(int roll) const {
    return std::span(points_).subspan(roll * boxes_.size(), boxes_.size());
  }
  // Whether the roll is all alike under rules that have jokers or extras.
  [[nodiscard]] bool may_be_joker(int roll) const { return joker_.box >= 0 && roll < hands_.kind().sides; }

  // The one place that decides which boxes a roll may take and what each then scores.
  [[nodiscard]] Fills legal_fills(CardState state, int roll) const;
  [[nodiscard]] CardState after(CardState state, Fill fill) const {
    assert(has_box(state.open, fill.box));
    state.open &= ~box_bit(fill.box);
    if (has_box(upper_boxes_, fill.box)) state.upper = std::min(state.upper + fill.points, bonus_.threshold);
    if (fill.box == joker_.box) state.extras_on = fill.points > 0 && joker_.extra > 0;
    return state;
  }
  // Points, extra, and the bonus if this fill reaches it.
  [[nodiscard]] int gain(CardState state, Fill fill) const {
    const int upper_points = has_box(upper_boxes_, fill.box) ? fill.points : 0;
    return fill.points + fill.extra + bonus_for(state.upper + upper_points) - bonus_for(state.upper);
  }
  [[nodiscard]] int bonus_for(int upper_sum) const {
    return upper_sum >= bonus_.threshold ? bonus_.points : 0;
  }

  // Ascending: everything the box can hold, 0 and jokers included.
  [[nodiscard]] const std::vector<int>& possible_points(int box) const { return possible_points_[box]; }
  // By total: whether the boxes can add up to it.
  [[nodiscard]] std::vector<bool> possible_totals(BoxSet boxes) const;
  // Whether some roll of all dice alike may make this fill.
  [[nodiscard]] bool joker_allows(CardState state, Fill fill) const;
  // By id, name or alias, in any letter case and spacing. Nothing unless exactly one box is called so.
  [[nodiscard]] std::optional<int> box_named(std::string_view typed) const;
  // The same, or by an unambiguous prefix. Fails with the likely box otherwise.
  [[nodiscard]] int find_box(std::string_view typed) const;

  // Equal for rules that play alike, whatever their names.
  [[nodiscard]] std::string fingerprint() const;

 private:
  [[nodiscard]] int wild_points(int roll, int box) const;

  Hands hands_;
  int throws_;
  std::vector<Box> boxes_;
  Bonus bonus_;
  Joker joker_;
  BoxSet upper_boxes_ = 0;
  std::array<BoxSet, max_sides + 1> boxes_of_face_{};
  std::vector<std::uint16_t> points_;
  std::vector<std::vector<int>> possible_points_;
};

}  // namespace rollwise::impl
