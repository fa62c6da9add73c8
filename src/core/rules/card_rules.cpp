#include "core/rules/card_rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <set>
#include <utility>

namespace rollwise::impl {
namespace {

// Gives the points of a lower box whose every pattern is matched, by dice of that sum.
int worth(const Box& box, Dice roll, int matched_sum) {
  if (box.scoring == Box::Scoring::fixed) return box.fixed_points;
  if (box.scoring == Box::Scoring::by_pattern)
    return *std::max_element(box.pattern_points.begin(), box.pattern_points.end());
  return box.factor * (box.scoring == Box::Scoring::sum ? roll.sum() : matched_sum) + box.fixed_points;
}

// Gives nothing if the dice do not meet the box's condition.
std::optional<int> score(const Box& box, Dice dice) {
  if (box.scoring == Box::Scoring::face) return box.face * dice.count(box.face);
  const auto matched = box.condition.best_match(dice);
  if (!matched) return std::nullopt;
  if (box.scoring != Box::Scoring::by_pattern) return worth(box, dice, matched->sum());
  int best = 0;
  for (std::size_t pattern = 0; const int points : box.pattern_points) {
    if (box.condition.any_of[pattern++].best_match(dice)) best = std::max(best, points);
  }
  return best;
}

// Gives the highest score of any `counted` dice of the roll, or the lowest. Dice are left out in rising order
// of face, so that each choice is tried once.
std::optional<int> best_score(const Box& box, Dice roll, int counted, bool is_low = false,
                              int lowest_face = 1) {
  if (roll.size() == counted) return score(box, roll);
  std::optional<int> best;
  if (is_low) best = max_points;
  for (int face = lowest_face; face <= max_sides; ++face) {
    if (roll.count(face) == 0) continue;
    const auto other = best_score(box, roll.without(face), counted, is_low, face);
    best = is_low ? std::min(best, other) : std::max(best, other);
  }
  return best;
}

// Gives the row's box in a column that has a name: "down.ones", which people see as "Ones (Down)".
Box box_in(const ColumnRule& column, Box box) {
  const auto name_in = [](const Names& names, const std::string& tag) {
    return names.contains(tag) ? names.at(tag) : names.at("en");
  };
  const Names own = box.names;
  for (const Names* names : {&own, &column.names}) {
    for (const auto& [tag, name] : *names)
      box.names[tag] = fmt::format("{} ({})", name_in(own, tag), name_in(column.names, tag));
  }
  box.id = column.id + '.' + box.id;
  box.aliases.clear();
  return box;
}

}  // namespace

const Fill* Fills::find(int box) const {
  const Fill* found = std::find_if(begin(), end(), [&](const Fill& fill) { return fill.box == box; });
  return found == end() ? nullptr : found;
}

CardRules::CardRules(CardSpec spec)
    : spec_(std::move(spec)),
      row_count_(static_cast<int>(rows().size())),
      most_spent_(saves_throws() ? std::numeric_limits<int>::max() : std::min(bonus_throws(), 1)),
      has_throw_bonus_(
          std::any_of(rows().begin(), rows().end(), [](const Box& box) { return !box.throw_bonus.empty(); })),
      counts_throws_(has_throws_in_hand() || has_throw_bonus_) {
  lay_out();
  for (int roll = 0; roll < hands().roll_count(); ++roll) {
    bool depends = order(0) != Order::free || may_be_joker(roll);
    for (int row = 0; row < row_count_; ++row) {
      const int scored = best_score(rows()[row], hands().dice(roll), counted_dice(), is_low(row)).value_or(0);
      points_.push_back(static_cast<std::uint16_t>(with_last_throw(row, scored)));
      depends = depends || (rows()[row].needs >= 0 && points_.back() > 0);
    }
    for (int box = row_count_; box < box_count(); ++box) points_.push_back(points_.end()[-row_count_]);
    depends_on_card_.push_back(depends ? 1 : 0);
    any_depends_on_card_ = any_depends_on_card_ || depends;
  }
  if (joker().extra > 0) watched_boxes_ = extras_box_ = box_bit(joker().box);
  for (int row = 0; row < row_count_; ++row) compile_row(row);
  compile_bonus();
}

void CardRules::lay_out() {
  if (spec_.columns.empty()) spec_.columns.push_back({.order = spec_.order});
  column_count_ = static_cast<int>(columns().size());
  for (const int row : {spread().high, spread().low, spread().times})
    spread_boxes_ |= row < 0 ? 0 : box_bit(row);
  empty_card_.saved = bonus_throws();
  for (std::uint8_t column = 0; const ColumnRule& rule : columns()) {
    if (rule.announce) announced_column_ = column;
    empty_card_.columns[column] = empty_column();
    for (std::uint8_t row = 0; const Box& box : rows()) {
      const bool pays = row != spread().high && row != spread().low;
      places_[box_count_++] = {column, row++, static_cast<std::int16_t>(pays ? rule.times : 0)};
      boxes_.push_back(has_columns() ? box_in(rule, box) : box);
      if (box.needs >= 0) boxes_.back().needs = box_at(column, box.needs);
    }
    ++column;
  }
}

void CardRules::compile_row(int row) {
  const Box& rule = rows()[row];
  if (rule.scoring == Box::Scoring::face) {
    upper_boxes_ |= box_bit(row);
    boxes_of_face_[rule.face] |= box_bit(row);
  }
  if (rule.needs >= 0) {
    needing_boxes_ |= box_bit(row);
    watched_boxes_ |= box_bit(rule.needs);
  }
  std::set<int> as_they_fall;
  if (!is_low(row)) as_they_fall.insert(0);
  for (int roll = 0; roll < hands().roll_count(); ++roll) {
    as_they_fall.insert(points(roll, row));
    if (may_be_joker(roll)) as_they_fall.insert(wild_points(roll, row));
  }
  std::set<int> possible;
  const int most = std::max(throws(), last_turn_throws());
  for (int left = -std::min(bonus_throws(), 1); left < most; ++left) {
    for (const int points : as_they_fall) possible.insert(on_throw({row, points}, left, most).points);
  }
  possible_points_.emplace_back(possible.begin(), possible.end());
}

void CardRules::compile_bonus() {
  if (bonus().points > 0) milestones_.push_back({bonus().threshold, bonus().points});
  for (int paid = bonus().points; const BonusStep& step : bonus().steps)
    milestones_.push_back({step.threshold, step.points - std::exchange(paid, step.points)});
  upper_cap_ = milestones_.empty() ? 0 : milestones_.back().threshold;
  bonus_by_sum_.resize(upper_cap_ + 1);
  for (const auto& [threshold, points] : milestones_) {
    for (int sum = threshold; sum <= upper_cap_; ++sum) bonus_by_sum_[sum] += points;
  }
}

// Gives what a roll of all dice alike scores when it counts as matching every lower box.
int CardRules::wild_points(int roll, int box) const {
  const Box& rule = boxes()[box];
  if (joker().rule == Joker::Rule::none || box == joker().box || rule.scoring == Box::Scoring::face)
    return points(roll, box);
  const Dice dice = hands().dice(roll);
  int longest = rule.condition.any_of.empty() ? dice.size() : 0;
  for (const Pattern& pattern : rule.condition.any_of) longest = std::max(longest, pattern.size());
  return with_last_throw(box, worth(rule, dice, longest * dice.common_face()));
}

void CardRules::add_fills(Fills& fills, int column, const ColumnState& state, InHand in_hand,
                          int turn_throws) const {
  const auto [roll, rolls_left, call] = in_hand;
  BoxSet allowed = next_boxes(column, state.open);
  bool wild = false;
  int extra = 0;
  if (may_be_joker(roll) && !has_box(state.open, joker().box)) {
    // Rolls of all dice alike come first among the hands, in order of face.
    assert(hands().dice(roll).common_face() == roll + 1);
    const BoxSet own_upper = state.open & boxes_of_face_[roll + 1];
    const BoxSet forced = allowed & (own_upper != 0 ? own_upper : ~upper_boxes_);
    extra = pays_extras(state) ? joker().extra : 0;
    wild = own_upper == 0 || joker().rule == Joker::Rule::any;
    if (joker().rule == Joker::Rule::forced && forced != 0) allowed = forced;
  }
  for (; allowed != 0; allowed &= allowed - 1) {
    const int box = box_at(column, std::countr_zero(allowed));
    if (!allows(call, box)) continue;
    const int scored = wild ? wild_points(roll, box) : points(roll, box);
    const Fill fill{box, is_locked(state, box) ? 0 : scored, extra};
    fills.push_back(counts_throws_ ? on_throw(fill, rolls_left, turn_throws) : fill);
  }
}

Fills CardRules::legal_fills(const CardState& state, InHand in_hand) const {
  Fills fills;
  for (int column = 0; column < column_count_; ++column)
    add_fills(fills, column, state.columns[column], in_hand, throws(state));
  return fills;
}

Fills CardRules::legal_fills(ColumnState column, int roll, int rolls_left) const {
  Fills fills;
  add_fills(fills, 0, column, {static_cast<RollId>(roll), rolls_left}, throws());
  return fills;
}

Call CardRules::call_on_throw(const CardState& state, int rolls_left, bool is_by_hand) const {
  if (rolls_left >= throws(state) - 1) return Call::first_throw();
  // With only one box to choose from, there is no doubt which was announced.
  const BoxSet next =
      must_announce(state) ? next_boxes(announced_column_, state.columns[announced_column_].open) : 0;
  if (size_of(next) == 1) return Call::announced(box_at(announced_column_, std::countr_zero(next)));
  return {is_by_hand ? Call::Status::by_hand : Call::Status::passed};
}

PendingSpread CardRules::with_fill(PendingSpread pending, Fill fill) const {
  const auto points = static_cast<std::int16_t>(fill.points);
  if (row_of(fill.box) == spread().times) return {pending.difference, points};
  return {static_cast<std::int16_t>(pending.difference + (is_low(fill.box) ? -points : points)),
          pending.factor};
}

PendingSpread CardRules::settled(PendingSpread pending, BoxSet open) const {
  const auto is_filled = [&](int row) { return row >= 0 && !has_box(open, row); };
  const bool is_over = (open & spread_boxes_) == 0 || (is_filled(spread().times) && pending.factor == 0) ||
                       (is_filled(spread().high) && is_filled(spread().low) && pending.difference <= 0);
  return is_over ? PendingSpread() : pending;
}

int CardRules::most_spread() const {
  if (spread_boxes_ == 0) return 0;
  const auto [high, low, times] = spread();
  return std::max(possible_points(high).back() - possible_points(low).front(), 0) *
         (times < 0 ? 1 : possible_points(times).back());
}

std::optional<int> CardRules::winning_box(int roll) const {
  for (int box = 0; box < row_count_; ++box) {
    if (boxes()[box].first_throw_wins && best_score(boxes()[box], hands().dice(roll), counted_dice()))
      return box;
  }
  return std::nullopt;
}

std::int64_t CardRules::most_total() const {
  std::int64_t most = most_extras(all_boxes(), all_boxes());
  for (const ColumnRule& column : columns())
    most += std::int64_t{column.times} * (bonus_for(upper_cap_) + most_spread());
  for (int box = 0; box < box_count(); ++box) most += std::int64_t{weight(box)} * possible_points(box).back();
  return most;
}

void CardRules::require_possible(int box, int points) const {
  constexpr std::size_t most_listed = 12;
  const std::vector<int>& possible = possible_points(box);
  if (std::binary_search(possible.begin(), possible.end(), points)) return;
  const Message range =
      possible[0] > 0 ? Message("card-words.range", possible[0], possible.back())
                      : Message("card.points-range", possible[possible.size() > 1 ? 1 : 0], possible.back());
  fail("card.impossible-points", label(boxes()[box]), points,
       possible.size() > most_listed ? range : Message("list.any-of", possible));
}

Message CardRules::remark_on(int box, int held) const {
  if (held > 0 || boxes()[box].needs >= 0) return {};
  for (int roll = hands().roll_count(); roll-- > 0;) {
    if (points(roll, box) == 0) return {};
  }
  return Message("card.unlikely-zero", label(boxes()[box]));
}

std::vector<bool> CardRules::possible_totals(BoxSet boxes) const {
  std::vector<bool> possible{true};
  for (; boxes != 0; boxes &= boxes - 1) {
    const std::vector<int>& choices = possible_points(std::countr_zero(boxes));
    const int highest = static_cast<int>(possible.size()) - 1;
    possible.resize(possible.size() + choices.back());
    for (int total = highest; total >= 0; --total) {
      if (!possible[total]) continue;
      for (const int choice : choices) possible[total + choice] = true;
    }
  }
  return possible;
}

bool CardRules::joker_allows(const ColumnState& column, Fill fill) const {
  for (int roll = 0; may_be_joker(roll); ++roll) {
    const CardState state{{column}};
    for (int left = -std::min(bonus_throws(), 1); left < throws(state); ++left) {
      const Fills fills = legal_fills(state, {static_cast<RollId>(roll), left});
      const Fill* legal = fills.find(fill.box);
      if (legal != nullptr && legal->points == fill.points && legal->extra == fill.extra) return true;
    }
  }
  return false;
}

std::string CardRules::fingerprint() const {
  std::string text =
      fmt::format("{}d{} {} {} {} order {} joker {} {} {} bonus", hands().kind().count, hands().kind().sides,
                  throws(), saves_throws(), bonus_throws(), static_cast<int>(order(0)), joker().box,
                  static_cast<int>(joker().rule), joker().extra);
  for (const auto& [threshold, points] : milestones_) text += fmt::format(" {} {}", threshold, points);
  if (!is_plain()) {
    text += fmt::format(" last {} spread {} {} {}", last_turn_throws(), spread().high, spread().low,
                        spread().times);
    for (const ColumnRule& column : columns())
      text += fmt::format(" column {} {} {} {}", static_cast<int>(column.order), column.times,
                          column.announce, column.by_hand);
  }
  for (int box = 0; box < row_count_; ++box) {
    const Box& rule = boxes()[box];
    text += fmt::format("\n{} {} {} [{}]:", rule.face, rule.needs, rule.first_throw_wins,
                        fmt::join(rule.throw_bonus, ","));
    for (int roll = 0; roll < hands().roll_count(); ++roll) {
      text += std::to_string(points(roll, box)) + ',';
      if (may_be_joker(roll)) text += std::to_string(wild_points(roll, box)) + ';';
    }
  }
  return text;
}

}  // namespace rollwise::impl
