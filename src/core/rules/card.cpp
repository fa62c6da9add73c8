#include "core/rules/card.hpp"

#include <algorithm>
#include <utility>

namespace rollwise::impl {
namespace {

void require_in_order(const CardRules& rules, const CardState& state) {
  for (int column = 0; column < rules.column_count(); ++column) {
    const BoxSet open = state.columns[column].open;
    for (BoxSet left = rules.all_boxes(); rules.order(column) != Order::free && left != open;) {
      const BoxSet next = rules.next_boxes(column, left);
      if ((next & open) != 0)
        fail(rules.has_columns() ? "columns.out-of-order" : "card-rules.out-of-order",
             label(rules.boxes()[rules.box_at(column, std::countr_zero(next))]));
      left ^= next;
    }
  }
}

// The difference must lie between what the filled boxes can make, and the factor be one that its box can
// hold.
bool is_possible(const CardRules& rules, const ColumnState& column) {
  if (column.spread == PendingSpread()) return true;
  const auto points_in = [&](int row) {
    return row < 0 || has_box(column.open, row) ? std::vector{0} : rules.possible_points(row);
  };
  const std::vector<int> high = points_in(rules.spread().high);
  const std::vector<int> low = points_in(rules.spread().low);
  const std::vector<int> factors = points_in(rules.spread().times);
  const auto [difference, factor] = column.spread;
  return difference >= high.front() - low.back() && difference <= high.back() - low.front() &&
         std::binary_search(factors.begin(), factors.end(), factor);
}

}  // namespace

Card::Card(const CardRules& rules, const std::vector<Item>& items) : Card(rules) {
  std::optional<int> extras;
  for (const auto& [name, points] : items) {
    if (name == "bonus" || name == "total") fail("card.derived", name);
    if (name != "extra") {
      fill({rules.find_box(name), points});
    } else if (std::exchange(extras, points)) {
      fail("card.extra-twice");
    }
  }
  require_playable();
  add_extras(extras.value_or(0));
}

void Card::require_playable() const {
  require_in_order(*rules_, state());
  for (int box = 0; const Box& rule : rules_->boxes()) {
    if (points_[box++] > 0 && rule.needs >= 0 && points_[rule.needs] == 0)
      fail("card-rules.needs-unmet", label(rule), label(rules_->boxes()[rule.needs]));
  }
}

void Card::fill(Fill fill) {
  const Box& box = rules_->boxes()[fill.box];
  if (!rules_->is_open(state(), fill.box)) fail("card.filled", label(box));
  rules_->require_possible(fill.box, fill.points);
  points_[fill.box] = static_cast<std::int16_t>(fill.points);
  extras_ += fill.extra;
  position_ = {rules_->after(state(), fill), total() + rules_->gain(state(), fill)};
}

void Card::add_extras(int extra_points) {
  if (extra_points == 0) return;
  const Joker& joker = rules_->joker();
  if (joker.extra == 0) fail("card.no-extras");
  if (!rules_->pays_extras(state())) fail("card.extra-needs-box", label(rules_->boxes()[joker.box]));
  if (extra_points < 0 || extra_points % joker.extra != 0) fail("card.extra-steps", joker.extra);
  const ColumnState& column = state().columns[0];
  const bool is_free = rules_->order(0) == Order::free;
  int takers = 0;
  for (int box = 0; box < rules_->box_count(); ++box) {
    if (box == joker.box || !points(box)) continue;
    // A free order of play is unknown, so the box may have been filled last, or just after the joker's.
    BoxSet latest = column.open | box_bit(box);
    BoxSet earliest = rules_->all_boxes() ^ box_bit(joker.box);
    if (!is_free) {
      latest = rules_->all_boxes();
      while (rules_->next_boxes(0, latest) != box_bit(box)) latest ^= rules_->next_boxes(0, latest);
      earliest = latest;
    }
    // A 0 may also have been written before the box that this one needs had scored.
    const int needs = rules_->boxes()[box].needs;
    const BoxSet unmet = needs >= 0 && points_[box] == 0 && is_free ? box_bit(needs) : 0;
    const auto allowed_with = [&](BoxSet open) {
      const Fill fill{box, points_[box], joker.extra};
      return rules_->joker_allows({.open = open, .scored = column.scored}, fill) ||
             rules_->joker_allows({.open = open | unmet, .scored = column.scored & ~unmet}, fill);
    };
    takers += allowed_with(latest) || allowed_with(earliest) ? 1 : 0;
  }
  if (const int rolls = extra_points / joker.extra; rolls > takers) {
    fail("card.extra-needs-boxes", extra_points, rolls, takers);
  }
  extras_ += extra_points;
  position_.banked += extra_points;
}

std::optional<int> Card::points(int box) const {
  if (rules_->is_open(state(), box)) return std::nullopt;
  return points_[box];
}

Card::Sums Card::sums(int column) const {
  const auto held = [&](int row) { return points_[rules_->box_at(column, row)]; };
  Sums sums;
  for (int row = 0; row < rules_->row_count(); ++row) {
    sums.upper += has_box(rules_->upper_boxes(), row) ? held(row) : 0;
    sums.total += rules_->weight(rules_->box_at(column, row)) * held(row);
  }
  sums.bonus = rules_->bonus_for(sums.upper);
  if (rules_->spread_boxes() != 0 && (state().columns[column].open & rules_->spread_boxes()) == 0) {
    const auto [high, low, times] = rules_->spread();
    sums.spread = rules_->spread_for(
        {static_cast<std::int16_t>(held(high) - held(low)), times < 0 ? std::int16_t{0} : held(times)});
  }
  sums.total += rules_->columns()[column].times * (sums.bonus + sums.spread.value_or(0)) + extras_;
  return sums;
}

int Card::upper_sum() const {
  int sum = 0;
  for (int column = 0; column < rules_->column_count(); ++column) sum += sums(column).upper;
  return sum;
}

int Card::bonus() const {
  int sum = 0;
  for (int column = 0; column < rules_->column_count(); ++column) sum += sums(column).bonus;
  return sum;
}

Position summarized_position(const CardRules& rules, Position summary, bool joker_scored) {
  if (summary.banked < 0 || summary.banked > most_points_in_a_game)
    fail("card.banked", most_points_in_a_game);
  if (const int box = rules.joker().box; joker_scored && box >= 0) {
    if (rules.is_open(summary.state, box)) fail("card.joker-unfilled", rules.boxes()[box].id);
    summary.state.columns[0].scored |= box_bit(box);
  }
  for (int index = 0; index < rules.column_count(); ++index) {
    const ColumnState& column = summary.state.columns[index];
    if (const BoxSet unfilled = column.scored & column.open; unfilled != 0)
      fail("card-rules.scored-open", label(rules.boxes()[rules.box_at(index, std::countr_zero(unfilled))]));
  }
  require_in_order(rules, summary.state);
  for (ColumnState& column : std::span(summary.state.columns).first(rules.column_count())) {
    const std::vector<bool> reachable = rules.possible_totals(rules.upper_boxes() & ~column.open);
    // Programs often cap the sum at the last threshold, so that value stands for any sum from there up.
    const int upper = column.upper;
    if (upper < 0 || upper >= std::ssize(reachable) || (!reachable[upper] && upper != rules.upper_cap()))
      fail("card.upper-sum", upper);
    if (!is_possible(rules, column))
      fail("columns.impossible-spread", column.spread.difference, column.spread.factor);
    column = {column.open, std::min(upper, rules.upper_cap()), column.scored & rules.watched_boxes(),
              rules.settled(column.spread, column.open)};
  }
  summary.state.saved = rules.bonus_throws();
  return summary;
}

Position finished_position(const CardRules& rules, int total) {
  if (total < 0 || total > rules.most_total()) fail("position.impossible-total", total, rules.most_total());
  return {.banked = total};
}

Position with_throws_in_hand(const CardRules& rules, Position position, int saved) {
  if (!rules.has_throws_in_hand() && saved != 0) fail("card-rules.no-throws-in-hand");
  const int most = rules.most_saved(rules.bonus_throws(), rules.round_at(position.state) - 1);
  if (saved < 0 || saved > most) fail("card-rules.saved-range", most, saved);
  position.state.saved = saved;
  return position;
}

}  // namespace rollwise::impl
