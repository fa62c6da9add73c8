#include "analysis/batch/action_space.hpp"

#include <algorithm>

#include "platform/error.hpp"

namespace rollwise::impl {
namespace {

ActionSpace::Columns columns_of(const CardRules& rules) {
  if (!rules.is_plain()) fail("columns.no-arrays");
  const int dice = rules.hands().kind().count;
  const int scored = dice + 3 + rules.box_count();
  return {dice, dice + 1, dice + 2, dice + 3, scored, scored + size_of(rules.watched_boxes())};
}

}  // namespace

ActionSpace::ActionSpace(const CardRules& rules)
    : rules_(rules),
      model_(rules),
      columns_(columns_of(rules)),
      lowest_(columns_.count, 0),
      highest_(columns_.count, 1) {
  const Hands& hands = rules.hands();
  const int most_saved = rules.most_saved(rules.bonus_throws(), rules.box_count());
  std::fill_n(lowest_.begin(), hands.kind().count, 1);
  std::fill_n(highest_.begin(), hands.kind().count, hands.kind().sides);
  lowest_[columns_.rolls_left] = static_cast<Cell>(-rules.spare_throws(most_saved));
  highest_[columns_.rolls_left] = static_cast<Cell>(rules.throws() - 1);
  highest_[columns_.saved] = static_cast<Cell>(most_saved);
  highest_[columns_.upper] = static_cast<Cell>(rules.upper_cap());

  for (int roll = 0; roll < hands.roll_count(); ++roll) {
    const std::size_t first = kept_.size();
    kept_.push_back(hands.empty());
    for (const int face : hands.dice(roll).faces()) {
      faces_.push_back(static_cast<Cell>(face));
      for (std::size_t mask = first, end = kept_.size(); mask < end; ++mask)
        kept_.push_back(hands.with(kept_[mask], face));
    }
  }
}

void ActionSpace::write(const Spot& spot, Cell* row) const {
  write_like(row, spot.in_hand, row);
  row[columns_.saved] = static_cast<Cell>(spot.state.saved);
  row[columns_.upper] = static_cast<Cell>(spot.state.columns[0].upper);
  Cell* flag = row + columns_.open;
  for (int box = 0, count = rules().box_count(); box < count; ++box)
    *flag++ = has_box(spot.state.columns[0].open, box) ? 1 : 0;
  for (BoxSet left = rules().watched_boxes(); left != 0; left &= left - 1)
    *flag++ = has_box(spot.state.columns[0].scored, std::countr_zero(left)) ? 1 : 0;
}

void ActionSpace::write_like(const Cell* same_card, InHand in_hand, Cell* row) const {
  if (same_card != row) std::copy_n(same_card, columns_.count, row);
  for (const Cell face : faces(in_hand.roll)) *row++ = face;
  *row = static_cast<Cell>(in_hand.rolls_left);
}

Spot ActionSpace::read(const Cell* row, std::size_t number) const {
  for (int column = 0; column < columns_.count; ++column) {
    if (row[column] < lowest_[column] || row[column] > highest_[column])
      fail("batch.out-of-range", number, row[column], column, lowest_[column], highest_[column]);
  }
  const Hands& hands = rules().hands();
  if (!std::is_sorted(row, row + hands.kind().count)) fail("batch.unsorted", number);
  Spot spot{{.columns = {{{.upper = row[columns_.upper]}}}, .saved = row[columns_.saved]},
            {hands.empty(), row[columns_.rolls_left]}};
  for (int die = 0; die < hands.kind().count; ++die)
    spot.in_hand.roll = hands.with(spot.in_hand.roll, row[die]);
  const Cell* flag = row + columns_.open;
  for (int box = 0, count = rules().box_count(); box < count; ++box)
    spot.state.columns[0].open |= box_bit(box) * *flag++;
  for (BoxSet left = rules().watched_boxes(); left != 0; left &= left - 1)
    spot.state.columns[0].scored |= box_bit(std::countr_zero(left)) * *flag++;
  if (!allows(spot.state) || spot.in_hand.rolls_left < -rules().spare_throws(spot.state.saved))
    fail("batch.impossible", number);
  return spot;
}

bool ActionSpace::allows(const CardState& state) const {
  const int filled = rules().box_count() - size_of(state.columns[0].open);
  if ((state.columns[0].scored & state.columns[0].open) != 0 ||
      state.saved > rules().most_saved(rules().bonus_throws(), filled))
    return false;
  if (rules().order(0) == Order::free) return true;
  return state.columns[0].open == (rules().order(0) == Order::up
                                       ? rules().all_boxes() >> filled
                                       : rules().all_boxes() & ~(box_bit(filled) - 1));
}

bool ActionSpace::is_legal(const Spot& spot, std::int64_t action) const {
  if (action < 0 || action >= actions()) return false;
  if (action < masks()) return action < masks() - 1 && may_throw(spot);
  return has_box(legal_boxes(spot), static_cast<int>(action) - masks());
}

void ActionSpace::write_legal(const Spot& spot, bool* legal) const {
  legal = std::fill_n(legal, masks() - 1, may_throw(spot));
  *legal++ = false;  // to keep every die is to fill a box
  const BoxSet boxes = legal_boxes(spot);
  for (int box = 0, count = rules().box_count(); box < count; ++box) legal[box] = has_box(boxes, box);
}

int ActionSpace::action_of(RollId roll, const Move& move) const {
  if (!move.keep) return masks() + move.fill.box;
  int mask = 0;
  Dice wanted = *move.keep;
  for (int die = 0; const Cell face : faces(roll)) {
    const int taken = wanted.count(face) > 0 ? 1 : 0;
    wanted = wanted.without(face, taken);
    mask |= taken << die++;
  }
  return mask;
}

}  // namespace rollwise::impl
