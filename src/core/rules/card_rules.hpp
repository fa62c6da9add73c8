#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/card_spec.hpp"

namespace rollwise::impl {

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

// Points that are paid once, when the upper sum reaches the threshold: the bonus, or what a step adds to it.
struct Milestone {
  int threshold = 0;
  int points = 0;
};

// Filling one box.
struct Fill {
  int box = 0;
  int points = 0;
  int extra = 0;
  int throws = 0;  // saved by the turn, or below 0 spent

  // Gives what the fill gains before any bonus.
  [[nodiscard]] int sum() const { return points + extra; }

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
  union {  // left unset, since clearing it would take longer than filling it
    std::array<Fill, max_boxes> fills_;
  };
  std::size_t size_ = 0;
};

// All of a card that matters to the rest of the game.
struct CardState {
  BoxSet open = 0;
  int upper = 0;      // the upper sum, capped at the last milestone
  BoxSet scored = 0;  // the watched boxes that hold more than 0
  int saved = 0;      // throws in hand, when the turn begins

  [[nodiscard]] int turns_left() const { return size_of(open); }

  friend bool operator==(const CardState&, const CardState&) = default;
};

// A card game, compiled into tables over rolls. It alone decides what a turn may end in, and what that gains.
//
// `rolls_left` says how far a turn has come: it is the rules' number of throws less those made, and so falls
// below 0 as throws in hand are spent.
class CardRules {
 public:
  explicit CardRules(CardSpec spec);

  [[nodiscard]] const Hands& hands() const { return spec_.hands; }
  [[nodiscard]] int counted_dice() const { return spec_.counted_dice; }
  [[nodiscard]] int throws() const { return spec_.throws; }
  [[nodiscard]] const std::vector<Box>& boxes() const { return spec_.boxes; }
  [[nodiscard]] const Bonus& bonus() const { return spec_.bonus; }
  [[nodiscard]] const Joker& joker() const { return spec_.joker; }
  [[nodiscard]] Order order() const { return spec_.order; }
  [[nodiscard]] bool saves_throws() const { return spec_.saved_throws; }
  [[nodiscard]] int bonus_throws() const { return spec_.bonus_throws; }
  [[nodiscard]] bool omits_penalty() const { return spec_.omits_penalty; }

  [[nodiscard]] int box_count() const { return static_cast<int>(box_count_); }
  [[nodiscard]] BoxSet all_boxes() const { return box_bit(box_count()) - 1; }
  [[nodiscard]] BoxSet upper_boxes() const { return upper_boxes_; }
  // Gives the boxes of which it matters later whether they scored: those that a box or the extras need.
  [[nodiscard]] BoxSet watched_boxes() const { return watched_boxes_; }
  // Any other box leads to the same state whatever it scores.
  [[nodiscard]] BoxSet remembered_boxes() const { return upper_boxes_ | watched_boxes_; }
  [[nodiscard]] CardState empty_card() const { return {.open = all_boxes(), .saved = bonus_throws()}; }
  // Gives the round, from 1, of the turn that begins in the state.
  [[nodiscard]] int round_at(CardState state) const { return box_count() - state.turns_left() + 1; }

  // Ending a turn

  // Gives what the roll scores as it falls on a turn's last ordinary throw, whatever the card holds.
  [[nodiscard]] int points(int roll, int box) const { return points_[roll * box_count_ + box]; }
  [[nodiscard]] std::span<const std::uint16_t> points_by_box(int roll) const {
    return std::span(points_).subspan(roll * box_count_, box_count_);
  }
  // Says no if the roll may take any open box for just those points.
  [[nodiscard]] bool depends_on_card(int roll) const { return depends_on_card_[roll] != 0; }
  [[nodiscard]] bool any_depends_on_card() const { return any_depends_on_card_; }
  // Says whether the roll is all alike under rules that have jokers or extras.
  [[nodiscard]] bool may_be_joker(int roll) const { return joker().box >= 0 && roll < hands().kind().sides; }
  // Gives the open boxes that the order allows.
  [[nodiscard]] BoxSet next_boxes(BoxSet open) const {
    if (order() == Order::free) return open;
    return order() == Order::down ? open & (0 - open) : std::bit_floor(open);
  }
  // Gives the open boxes that can take only a 0, because a box that they need has not scored.
  [[nodiscard]] BoxSet locked_boxes(CardState state) const {
    BoxSet locked = 0;
    for (BoxSet left = state.open & needing_boxes_; left != 0; left &= left - 1) {
      const int box = std::countr_zero(left);
      locked |= has_box(state.scored, boxes()[box].needs) ? 0 : box_bit(box);
    }
    return locked;
  }
  // Gives the boxes that a roll may take, and what each then scores.
  [[nodiscard]] Fills legal_fills(CardState state, int roll, int rolls_left = 0) const;
  [[nodiscard]] CardState after(CardState state, Fill fill) const {
    assert(has_box(state.open, fill.box));
    state.open &= ~box_bit(fill.box);
    if (has_box(upper_boxes_, fill.box)) state.upper = std::min(state.upper + fill.points, upper_cap_);
    if (fill.points > 0) state.scored |= watched_boxes_ & box_bit(fill.box);
    state.saved += fill.throws;
    return state;
  }
  // Points, extra, and the milestones that this fill passes.
  [[nodiscard]] int gain(CardState state, Fill fill) const {
    if (!has_box(upper_boxes_, fill.box)) return fill.sum();
    return fill.sum() + bonus_for(state.upper + fill.points) - bonus_by_sum_[state.upper];
  }
  // Gives the box by which this roll, as a turn's first throw, wins a game of several players at once.
  [[nodiscard]] std::optional<int> winning_box(int roll) const;

  // The upper sum

  [[nodiscard]] const std::vector<Milestone>& milestones() const { return milestones_; }
  [[nodiscard]] int upper_cap() const { return upper_cap_; }
  [[nodiscard]] std::span<const int> bonus_by_sum() const { return bonus_by_sum_; }
  [[nodiscard]] int bonus_for(int upper_sum) const { return bonus_by_sum_[std::min(upper_sum, upper_cap_)]; }

  // Throws

  [[nodiscard]] bool has_throws_in_hand() const { return saves_throws() || bonus_throws() > 0; }
  [[nodiscard]] bool has_throw_bonus() const { return has_throw_bonus_; }
  // Says whether it matters on which throw a turn stops.
  [[nodiscard]] bool counts_throws() const { return counts_throws_; }
  // Says how many of the throws in hand one turn may spend.
  [[nodiscard]] int spare_throws(int saved) const { return std::min(saved, most_spent_); }
  // Gives the change in the throws in hand from stopping now.
  [[nodiscard]] int throws_gained(int rolls_left) const {
    return saves_throws() || (bonus_throws() > 0 && rolls_left < 0) ? rolls_left : 0;
  }
  // Gives the most throws that can be in hand after some more turns.
  [[nodiscard]] int most_saved(int saved, int turns) const {
    return saved + turns * throws_gained(throws() - 1);
  }
  // Turns a fill of the last ordinary throw into what it would be on another.
  [[nodiscard]] Fill on_throw(Fill fill, int rolls_left) const {
    if (has_throw_bonus_ && fill.points > 0)
      fill.points += throw_bonus(fill.box, rolls_left) - throw_bonus(fill.box, 0);
    fill.throws = throws_gained(rolls_left);
    return fill;
  }

  // What cards there can be

  // Gives everything that the box can hold, from 0 up, with what jokers score.
  [[nodiscard]] const std::vector<int>& possible_points(int box) const { return possible_points_[box]; }
  // Fails, saying what the box takes, if those are not among them.
  void require_possible(int box, int points) const;
  // Gives a remark if the points are a 0 that no roll gives. People do write that, so it is no error.
  [[nodiscard]] Message remark_on(int box, int held) const;
  // Says for each total whether the boxes can add up to it.
  [[nodiscard]] std::vector<bool> possible_totals(BoxSet boxes) const;
  // Says whether some roll of all dice alike may make this fill, on some throw.
  [[nodiscard]] bool joker_allows(CardState state, Fill fill) const;
  // Says whether extras can add up to so many points.
  [[nodiscard]] bool could_be_extras(std::int64_t points) const {
    return points == 0 || (points > 0 && joker().extra > 0 && points % joker().extra == 0);
  }
  // Gives a bound on the extras that come with filling `boxes`, if the boxes of `scored` hold more than 0.
  [[nodiscard]] int most_extras(BoxSet boxes, BoxSet scored) const {
    return (scored & extras_box_) == 0 ? 0 : joker().extra * size_of(boxes & ~extras_box_);
  }
  [[nodiscard]] bool pays_extras(CardState state) const { return (state.scored & extras_box_) != 0; }
  // Gives a bound on a card's total.
  [[nodiscard]] int most_total() const;

  // Finds the one box with this id, name or alias, in any letter case and spacing, or else nothing.
  [[nodiscard]] std::optional<int> box_named(std::string_view typed) const;
  // The same, or by an unambiguous prefix. Fails with the likely box otherwise.
  [[nodiscard]] int find_box(std::string_view typed) const;

  // Gives a text that is equal for rules that score alike, whatever their names.
  [[nodiscard]] std::string fingerprint() const;

 private:
  void compile_box(int box);
  void compile_bonus();
  [[nodiscard]] int throw_bonus(int box, int rolls_left) const {
    const std::vector<int>& bonuses = boxes()[box].throw_bonus;
    const int index = throws() - 1 - rolls_left;
    return index >= 0 && index < std::ssize(bonuses) ? bonuses[index] : 0;
  }
  [[nodiscard]] int with_last_throw(int box, int points) const {
    return points == 0 ? 0 : points + throw_bonus(box, 0);
  }
  [[nodiscard]] int wild_points(int roll, int box) const;

  CardSpec spec_;
  std::size_t box_count_;
  BoxSet upper_boxes_ = 0;
  BoxSet watched_boxes_ = 0;
  BoxSet needing_boxes_ = 0;
  BoxSet extras_box_ = 0;
  std::array<BoxSet, max_sides + 1> boxes_of_face_{};
  int upper_cap_ = 0;
  int most_spent_ = 0;
  bool has_throw_bonus_ = false;
  bool counts_throws_ = false;
  bool any_depends_on_card_ = false;
  std::vector<std::uint16_t> points_;
  std::vector<std::uint8_t> depends_on_card_;
  std::vector<std::vector<int>> possible_points_;
  std::vector<Milestone> milestones_;
  std::vector<int> bonus_by_sum_;
};

}  // namespace rollwise::impl
