#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/rules/card_state.hpp"

namespace rollwise::impl {

// Points that are paid once, when the upper sum reaches the threshold: the bonus, or what a step adds to it.
struct Milestone {
  int threshold = 0;
  int points = 0;
};

// A card game, compiled into tables over rolls. It alone decides what a turn may end in, and what that gains.
//
// `rolls_left` says how far a turn has come: it is the turn's number of throws less those made, and so falls
// below 0 as throws in hand are spent.
class CardRules {
 public:
  explicit CardRules(CardSpec spec);

  [[nodiscard]] const Hands& hands() const { return spec_.hands; }
  [[nodiscard]] int counted_dice() const { return spec_.counted_dice; }
  [[nodiscard]] int throws() const { return spec_.throws; }
  [[nodiscard]] int last_turn_throws() const { return spec_.last_turn_throws; }
  [[nodiscard]] const Bonus& bonus() const { return spec_.bonus; }
  [[nodiscard]] const SpreadRule& spread() const { return spec_.spread; }
  [[nodiscard]] const Joker& joker() const { return spec_.joker; }
  [[nodiscard]] bool saves_throws() const { return spec_.saved_throws; }
  [[nodiscard]] int bonus_throws() const { return spec_.bonus_throws; }
  [[nodiscard]] bool omits_penalty() const { return spec_.omits_penalty; }
  // Says whether the card is one column with no name and no spread, and all turns are alike.
  [[nodiscard]] bool is_plain() const {
    return !has_columns() && spread_boxes_ == 0 && last_turn_throws() == throws();
  }

  // The grid

  // Gives every box of the card. Those of a column are called as in "down.ones".
  [[nodiscard]] const std::vector<Box>& boxes() const { return boxes_; }
  // Gives the boxes as the rule file lists them, which every column has.
  [[nodiscard]] const std::vector<Box>& rows() const { return spec_.boxes; }
  [[nodiscard]] const std::vector<ColumnRule>& columns() const { return spec_.columns; }
  [[nodiscard]] bool has_columns() const { return !columns()[0].id.empty(); }
  [[nodiscard]] int box_count() const { return static_cast<int>(box_count_); }
  [[nodiscard]] int row_count() const { return row_count_; }
  [[nodiscard]] int column_count() const { return column_count_; }
  // Adds up what the columns multiply by.
  [[nodiscard]] int column_weights() const {
    int sum = 0;
    for (const ColumnRule& column : columns()) sum += column.times;
    return sum;
  }
  [[nodiscard]] double share_of_card(int column) const {
    return 1.0 * columns()[column].times / column_weights();
  }
  [[nodiscard]] int box_at(int column, int row) const { return column * row_count_ + row; }
  [[nodiscard]] int column_of(int box) const { return places_[box].column; }
  [[nodiscard]] int row_of(int box) const { return places_[box].row; }
  [[nodiscard]] Order order(int column) const { return columns()[column].order; }

  [[nodiscard]] BoxSet all_boxes() const { return box_bit(row_count_) - 1; }
  [[nodiscard]] BoxSet upper_boxes() const { return upper_boxes_; }
  [[nodiscard]] BoxSet spread_boxes() const { return spread_boxes_; }
  // Gives the boxes of which it matters later whether they scored: those that a box or the extras need.
  [[nodiscard]] BoxSet watched_boxes() const { return watched_boxes_; }
  // Any other box leads to the same state whatever it scores.
  [[nodiscard]] BoxSet remembered_boxes() const { return upper_boxes_ | spread_boxes_ | watched_boxes_; }
  // Says whether a box of any column is in one of those rows.
  [[nodiscard]] bool is_among(BoxSet boxes, int box) const { return has_box(boxes, row_of(box)); }
  // Says whether fewer points can be better in the box.
  [[nodiscard]] bool is_low(int box) const { return row_of(box) == spread().low; }
  [[nodiscard]] bool is_open(const CardState& state, int box) const {
    return is_among(state.columns[column_of(box)].open, box);
  }

  [[nodiscard]] ColumnState empty_column() const { return {.open = all_boxes()}; }
  [[nodiscard]] const CardState& empty_card() const { return empty_card_; }
  // Gives the round, from 1, of the turn that begins in the state.
  [[nodiscard]] int round_at(const CardState& state) const { return box_count() - state.turns_left() + 1; }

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
  // Gives the open boxes of a column that its order allows.
  [[nodiscard]] BoxSet next_boxes(int column, BoxSet open) const {
    if (order(column) == Order::free) return open;
    return order(column) == Order::down ? open & (0 - open) : std::bit_floor(open);
  }
  // Calls `visit(box)` for those of every column, in card order.
  void for_each_next(const CardState& state, const auto& visit) const {
    for (int column = 0; column < column_count_; ++column) {
      for (BoxSet left = next_boxes(column, state.columns[column].open); left != 0; left &= left - 1)
        visit(box_at(column, std::countr_zero(left)));
    }
  }
  // Says whether an open box can take only a 0, because a box that it needs has not scored.
  [[nodiscard]] bool is_locked(const ColumnState& column, int box) const {
    return is_among(needing_boxes_, box) && !is_among(column.scored, boxes_[box].needs);
  }
  // Gives the boxes that the dice may take, and what each then scores.
  [[nodiscard]] Fills legal_fills(const CardState& state, InHand in_hand) const;
  // Does so for a plain card.
  [[nodiscard]] Fills legal_fills(ColumnState column, int roll, int rolls_left = 0) const;

  [[nodiscard]] ColumnState after(ColumnState column, Fill fill) const {
    const BoxSet bit = box_bit(row_of(fill.box));
    assert((column.open & bit) != 0);
    if ((spread_boxes_ & bit) != 0)
      column.spread = settled(with_fill(column.spread, fill), column.open ^ bit);
    column.open ^= bit;
    if ((upper_boxes_ & bit) != 0) column.upper = std::min(column.upper + fill.points, upper_cap_);
    if (fill.points > 0) column.scored |= watched_boxes_ & bit;
    return column;
  }
  void enter(CardState& state, Fill fill) const {
    ColumnState& column = state.columns[column_of(fill.box)];
    column = after(column, fill);
    state.saved += fill.throws;
  }
  [[nodiscard]] CardState after(CardState state, Fill fill) const {
    enter(state, fill);
    return state;
  }
  // Gives what a point in the box adds to the total, before any bonus or spread.
  [[nodiscard]] int weight(int box) const { return places_[box].weight; }
  [[nodiscard]] int own_gain(Fill fill) const { return weight(fill.box) * fill.points + fill.extra; }
  // Gives that, and the milestones that this fill passes, and the spread if it completes one.
  [[nodiscard]] int gain(const ColumnState& column, Fill fill) const {
    return own_gain(fill) +
           columns()[column_of(fill.box)].times * (bonus_gain(column, fill) + spread_gain(column, fill));
  }
  [[nodiscard]] int gain(const CardState& state, Fill fill) const {
    return gain(state.columns[column_of(fill.box)], fill);
  }
  // Gives the box by which this roll, as a turn's first throw, wins a game of several players at once.
  [[nodiscard]] std::optional<int> winning_box(int roll) const;

  // Announcements

  // Gives the column whose boxes must be announced, or -1.
  [[nodiscard]] int announced_column() const { return announced_column_; }
  [[nodiscard]] bool needs_call(int box) const { return column_of(box) == announced_column_; }
  // Says whether the call lets the turn end in a box that the order allows.
  [[nodiscard]] bool allows(Call call, int box) const {
    return call.is_made() ? box == call.box : call.status != Call::Status::passed || !needs_call(box);
  }
  // Says whether no other column has an open box.
  [[nodiscard]] bool must_announce(const CardState& state) const {
    return announced_column_ >= 0 && size_of(state.columns[announced_column_].open) == state.turns_left();
  }
  [[nodiscard]] bool fills_by_hand() const {
    return announced_column_ >= 0 && columns()[announced_column_].by_hand;
  }
  // Gives how it stands with so many rolls left, where no announcement is known.
  [[nodiscard]] Call call_on_throw(const CardState& state, int rolls_left, bool is_by_hand = false) const;
  // Gives how the call stands once the dice that are not kept have been thrown again.
  [[nodiscard]] Call after_throw(Call call, Dice kept) const {
    if (call.is_made()) return call;
    return {kept == Dice() && fills_by_hand() ? Call::Status::by_hand : Call::Status::passed};
  }

  // The upper sum and the spread, before a column multiplies them

  [[nodiscard]] const std::vector<Milestone>& milestones() const { return milestones_; }
  [[nodiscard]] int upper_cap() const { return upper_cap_; }
  [[nodiscard]] std::span<const int> bonus_by_sum() const { return bonus_by_sum_; }
  [[nodiscard]] int bonus_for(int upper_sum) const { return bonus_by_sum_[std::min(upper_sum, upper_cap_)]; }
  [[nodiscard]] int bonus_gain(const ColumnState& column, Fill fill) const {
    return is_among(upper_boxes_, fill.box)
               ? bonus_for(column.upper + fill.points) - bonus_by_sum_[column.upper]
               : 0;
  }
  [[nodiscard]] bool completes_spread(const ColumnState& column, int box) const {
    return (column.open & spread_boxes_) == box_bit(row_of(box));
  }
  [[nodiscard]] int spread_gain(const ColumnState& column, Fill fill) const {
    return completes_spread(column, fill.box) ? spread_for(with_fill(column.spread, fill)) : 0;
  }
  [[nodiscard]] int spread_for(PendingSpread whole) const {
    return std::max<int>(whole.difference, 0) * (spread().times < 0 ? 1 : whole.factor);
  }
  // Forgets what can no longer matter with those boxes open, so that alike columns have one state.
  [[nodiscard]] PendingSpread settled(PendingSpread pending, BoxSet open) const;
  [[nodiscard]] int most_spread() const;

  // Throws

  // Gives the ordinary throws of a turn from the state.
  [[nodiscard]] int throws(const CardState& state) const {
    return last_turn_throws() != throws() && state.turns_left() == 1 ? last_turn_throws() : throws();
  }
  [[nodiscard]] InHand first_throw(const CardState& state, RollId roll) const {
    return {roll, throws(state) - 1, Call::first_throw()};
  }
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
  // Turns a fill with `points` as they fall into what it is on one throw of a turn that has so many.
  [[nodiscard]] Fill on_throw(Fill fill, int rolls_left, int turn_throws) const {
    if (has_throw_bonus_ && fill.points > 0)
      fill.points += throw_bonus(fill.box, turn_throws - rolls_left) - throw_bonus(fill.box, throws());
    fill.throws = throws_gained(rolls_left);
    return fill;
  }

  // What cards there can be

  // Gives everything that the box can hold, from the least up, with what jokers score. That includes 0,
  // which a player may write anywhere but in the spread's low box.
  [[nodiscard]] const std::vector<int>& possible_points(int box) const {
    return possible_points_[row_of(box)];
  }
  // Fails, saying what the box takes, if those are not among them.
  void require_possible(int box, int points) const;
  // Gives a remark if the points are a 0 that no roll gives. People do write that, so it is no error.
  [[nodiscard]] Message remark_on(int box, int held) const;
  // Says for each total whether the boxes can add up to it.
  [[nodiscard]] std::vector<bool> possible_totals(BoxSet boxes) const;
  // Says whether some roll of all dice alike may make this fill, on some throw.
  [[nodiscard]] bool joker_allows(const ColumnState& column, Fill fill) const;
  // Says whether extras can add up to so many points.
  [[nodiscard]] bool could_be_extras(std::int64_t points) const {
    return points == 0 || (points > 0 && joker().extra > 0 && points % joker().extra == 0);
  }
  // Gives a bound on the extras that come with filling `boxes`, if the boxes of `scored` hold more than 0.
  [[nodiscard]] int most_extras(BoxSet boxes, BoxSet scored) const {
    return (scored & extras_box_) == 0 ? 0 : joker().extra * size_of(boxes & ~extras_box_);
  }
  // Only a card of one column has extras.
  [[nodiscard]] bool pays_extras(const ColumnState& column) const {
    return (column.scored & extras_box_) != 0;
  }
  [[nodiscard]] bool pays_extras(const CardState& state) const { return pays_extras(state.columns[0]); }
  // Gives a bound on a card's total.
  [[nodiscard]] std::int64_t most_total() const;

  // Finds the one box with this id, name or alias, in any letter case and spacing, or else nothing.
  [[nodiscard]] std::optional<int> box_named(std::string_view typed) const;
  [[nodiscard]] std::optional<int> column_named(std::string_view typed) const;
  // Finds a box so, or by an unambiguous prefix. A box that is named without its column is looked for among
  // the `likely` ones, and then among all. Fails with the likely box otherwise.
  [[nodiscard]] int find_box(std::string_view typed, std::span<const int> likely = {}) const;
  // Finds a box that is to be announced, for which the column may be left out. Fails if it is in another.
  [[nodiscard]] int find_announced(std::string_view typed) const;

  // Gives a text that is equal for rules that score alike, whatever their names.
  [[nodiscard]] std::string fingerprint() const;

 private:
  struct GridPlace {
    std::uint8_t column;
    std::uint8_t row;
    std::int16_t weight;
  };

  void lay_out();
  void compile_row(int row);
  void compile_bonus();
  void add_fills(Fills& fills, int column, const ColumnState& state, InHand in_hand, int turn_throws) const;
  [[nodiscard]] int throw_bonus(int box, int number) const {
    const std::vector<int>& bonuses = boxes()[box].throw_bonus;
    return number >= 1 && number <= std::ssize(bonuses) ? bonuses[number - 1] : 0;
  }
  [[nodiscard]] int with_last_throw(int box, int points) const {
    return points == 0 ? 0 : points + throw_bonus(box, throws());
  }
  [[nodiscard]] int wild_points(int roll, int box) const;
  [[nodiscard]] PendingSpread with_fill(PendingSpread pending, Fill fill) const;

  CardSpec spec_;
  std::vector<Box> boxes_;
  int row_count_;
  int column_count_ = 1;
  std::size_t box_count_ = 0;
  std::array<GridPlace, max_card_boxes> places_{};
  CardState empty_card_;
  int announced_column_ = -1;
  BoxSet upper_boxes_ = 0;
  BoxSet spread_boxes_ = 0;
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
  std::vector<std::vector<int>> possible_points_;  // by row
  std::vector<Milestone> milestones_;
  std::vector<int> bonus_by_sum_;
};

}  // namespace rollwise::impl
