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

// Gives the best score of any `counted` dice of the roll. Dice are left out in rising order of face, so that
// each choice is tried once.
std::optional<int> best_score(const Box& box, Dice roll, int counted, int lowest_face = 1) {
  if (roll.size() == counted) return score(box, roll);
  std::optional<int> best;
  for (int face = lowest_face; face <= max_sides; ++face) {
    if (roll.count(face) > 0) best = std::max(best, best_score(box, roll.without(face), counted, face));
  }
  return best;
}

}  // namespace

const Fill* Fills::find(int box) const {
  const Fill* found = std::find_if(begin(), end(), [&](const Fill& fill) { return fill.box == box; });
  return found == end() ? nullptr : found;
}

CardRules::CardRules(CardSpec spec)
    : spec_(std::move(spec)),
      box_count_(boxes().size()),
      most_spent_(saves_throws() ? std::numeric_limits<int>::max() : std::min(bonus_throws(), 1)),
      has_throw_bonus_(std::any_of(boxes().begin(), boxes().end(),
                                   [](const Box& box) { return !box.throw_bonus.empty(); })),
      counts_throws_(has_throws_in_hand() || has_throw_bonus_) {
  for (int roll = 0; roll < hands().roll_count(); ++roll) {
    bool depends = order() != Order::free || may_be_joker(roll);
    for (int box = 0; box < box_count(); ++box) {
      const int scored = best_score(boxes()[box], hands().dice(roll), counted_dice()).value_or(0);
      points_.push_back(static_cast<std::uint16_t>(with_last_throw(box, scored)));
      depends = depends || (boxes()[box].needs >= 0 && points_.back() > 0);
    }
    depends_on_card_.push_back(depends ? 1 : 0);
    any_depends_on_card_ = any_depends_on_card_ || depends;
  }
  if (joker().extra > 0) watched_boxes_ = extras_box_ = box_bit(joker().box);
  for (int box = 0; box < box_count(); ++box) compile_box(box);
  compile_bonus();
}

void CardRules::compile_box(int box) {
  const Box& rule = boxes()[box];
  if (rule.scoring == Box::Scoring::face) {
    upper_boxes_ |= box_bit(box);
    boxes_of_face_[rule.face] |= box_bit(box);
  }
  if (rule.needs >= 0) {
    needing_boxes_ |= box_bit(box);
    watched_boxes_ |= box_bit(rule.needs);
  }
  std::set<int> on_last_throw{0};
  for (int roll = 0; roll < hands().roll_count(); ++roll) {
    on_last_throw.insert(points(roll, box));
    if (may_be_joker(roll)) on_last_throw.insert(wild_points(roll, box));
  }
  std::set<int> possible;
  for (int left = -std::min(bonus_throws(), 1); left < throws(); ++left) {
    for (const int points : on_last_throw) possible.insert(on_throw({box, points}, left).points);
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

Fills CardRules::legal_fills(CardState state, int roll, int rolls_left) const {
  BoxSet allowed = next_boxes(state.open);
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
  const BoxSet locked = locked_boxes(state);
  Fills fills;
  for (; allowed != 0; allowed &= allowed - 1) {
    const int box = std::countr_zero(allowed);
    const int scored = wild ? wild_points(roll, box) : points(roll, box);
    const Fill fill{box, has_box(locked, box) ? 0 : scored, extra};
    fills.push_back(counts_throws_ ? on_throw(fill, rolls_left) : fill);
  }
  return fills;
}

std::optional<int> CardRules::winning_box(int roll) const {
  for (int box = 0; box < box_count(); ++box) {
    if (boxes()[box].first_throw_wins && best_score(boxes()[box], hands().dice(roll), counted_dice()))
      return box;
  }
  return std::nullopt;
}

int CardRules::most_total() const {
  int most = bonus_for(upper_cap_) + most_extras(all_boxes(), all_boxes());
  for (const std::vector<int>& possible : possible_points_) most += possible.back();
  return most;
}

void CardRules::require_possible(int box, int points) const {
  constexpr std::size_t most_listed = 12;
  const std::vector<int>& possible = possible_points(box);
  if (std::binary_search(possible.begin(), possible.end(), points)) return;
  fail("card.impossible-points", label(boxes()[box]), points,
       possible.size() > most_listed ? Message("card.points-range", possible[1], possible.back())
                                     : Message("list.any-of", possible));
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

bool CardRules::joker_allows(CardState state, Fill fill) const {
  for (int roll = 0; may_be_joker(roll); ++roll) {
    for (int left = -std::min(bonus_throws(), 1); left < throws(); ++left) {
      const Fills fills = legal_fills(state, roll, left);
      const Fill* legal = fills.find(fill.box);
      if (legal != nullptr && legal->points == fill.points && legal->extra == fill.extra) return true;
    }
  }
  return false;
}

std::string CardRules::fingerprint() const {
  std::string text =
      fmt::format("{}d{} {} {} {} order {} joker {} {} {} bonus", hands().kind().count, hands().kind().sides,
                  throws(), saves_throws(), bonus_throws(), static_cast<int>(order()), joker().box,
                  static_cast<int>(joker().rule), joker().extra);
  for (const auto& [threshold, points] : milestones_) text += fmt::format(" {} {}", threshold, points);
  for (int box = 0; box < box_count(); ++box) {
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
