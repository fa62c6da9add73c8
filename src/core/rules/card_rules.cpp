#include "core/rules/card_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

int score(const Box& box, Dice roll) {
  if (box.scoring == Box::Scoring::face) return box.face * roll.count(box.face);
  const auto matched = box.condition.best_match(roll);
  if (!matched) return 0;
  if (box.scoring == Box::Scoring::fixed) return box.fixed_points;
  return box.scoring == Box::Scoring::sum ? roll.sum() : matched->sum();
}

// "Full House", "full_house" and "fullhouse" are one name.
std::string squeezed(std::string_view name) {
  std::string result = folded(name);
  std::erase_if(result, [](char c) { return c == ' ' || c == '-' || c == '_'; });
  return result;
}

// The boxes that a typed word may mean, in the order that decides between them.
struct BoxMatches {
  BoxSet by_id = 0;
  BoxSet by_name = 0;
  BoxSet by_prefix = 0;
  BoxSet by_other_word = 0;
};

// Records of format 1 knew English and Chinese names only, so no other word may take a prefix from those.
BoxMatches match_boxes(const std::vector<Box>& boxes, std::string_view typed) {
  const std::string id = folded(typed);
  const std::string word = squeezed(typed);
  BoxMatches matches;
  for (int index = 0; !word.empty() && index < std::ssize(boxes); ++index) {
    if (boxes[index].id == id) return {box_bit(index)};
  }
  for (int index = 0; !word.empty() && index < std::ssize(boxes); ++index) {
    const auto try_name = [&](const std::string& name, bool is_first_class) {
      const std::string full = squeezed(name);
      if (full == word) (is_first_class ? matches.by_name : matches.by_other_word) |= box_bit(index);
      if (is_first_class && full.starts_with(word)) matches.by_prefix |= box_bit(index);
    };
    try_name(boxes[index].id, true);
    for (const auto& [language, name] : boxes[index].names)
      try_name(name, language == "en" || language == "zh");
    for (const std::string& alias : boxes[index].aliases) try_name(alias, false);
  }
  return matches;
}

}  // namespace

const Fill* Fills::find(int box) const {
  const Fill* found = std::find_if(begin(), end(), [&](const Fill& fill) { return fill.box == box; });
  return found == end() ? nullptr : found;
}

CardRules::CardRules(CardSpec spec)
    : hands_(std::move(spec.hands)),
      throws_(spec.throws),
      boxes_(std::move(spec.boxes)),
      bonus_(spec.bonus),
      joker_(spec.joker) {
  for (int roll = 0; roll < hands_.roll_count(); ++roll) {
    for (const Box& box : boxes_)
      points_.push_back(static_cast<std::uint16_t>(score(box, hands_.dice(roll))));
  }
  for (int box = 0; box < box_count(); ++box) {
    if (boxes_[box].scoring == Box::Scoring::face) {
      upper_boxes_ |= box_bit(box);
      boxes_of_face_[boxes_[box].face] |= box_bit(box);
    }
    std::set<int> possible{0};
    for (int roll = 0; roll < hands_.roll_count(); ++roll) {
      possible.insert(points(roll, box));
      if (may_be_joker(roll)) possible.insert(wild_points(roll, box));
    }
    possible_points_.emplace_back(possible.begin(), possible.end());
  }
}

// What a roll of all dice alike scores when it counts as matching every lower box.
int CardRules::wild_points(int roll, int box) const {
  const Box& rule = boxes_[box];
  if (joker_.rule == Joker::Rule::none || box == joker_.box || rule.scoring == Box::Scoring::face)
    return points(roll, box);
  if (rule.scoring == Box::Scoring::fixed) return rule.fixed_points;
  const Dice dice = hands_.dice(roll);
  if (rule.scoring == Box::Scoring::sum || rule.condition.any_of.empty()) return dice.sum();
  int longest = 0;
  for (const Pattern& pattern : rule.condition.any_of) longest = std::max(longest, pattern.size());
  return longest * dice.common_face();
}

Fills CardRules::legal_fills(CardState state, int roll) const {
  BoxSet allowed = state.open;
  bool wild = false;
  int extra = 0;
  if (may_be_joker(roll) && !has_box(state.open, joker_.box)) {
    // Rolls of all dice alike come first among the hands, in order of face.
    assert(hands_.dice(roll).common_face() == roll + 1);
    const BoxSet own_upper = state.open & boxes_of_face_[roll + 1];
    const BoxSet lower = state.open & ~upper_boxes_;
    extra = state.extras_on ? joker_.extra : 0;
    wild = own_upper == 0;
    if (joker_.rule == Joker::Rule::forced && (own_upper | lower) != 0) allowed = wild ? lower : own_upper;
  }
  Fills fills;
  for (; allowed != 0; allowed &= allowed - 1) {
    const int box = std::countr_zero(allowed);
    fills.push_back({box, wild ? wild_points(roll, box) : points(roll, box), extra});
  }
  return fills;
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
    const Fills fills = legal_fills(state, roll);
    if (std::find(fills.begin(), fills.end(), fill) != fills.end()) return true;
  }
  return false;
}

std::optional<int> CardRules::box_named(std::string_view typed) const {
  const BoxMatches matches = match_boxes(boxes_, typed);
  for (const BoxSet found : {matches.by_id, matches.by_name, matches.by_other_word}) {
    if (found != 0) return size_of(found) == 1 ? std::optional(std::countr_zero(found)) : std::nullopt;
  }
  return std::nullopt;
}

int CardRules::find_box(std::string_view typed) const {
  const BoxMatches matches = match_boxes(boxes_, typed);
  for (const BoxSet found : {matches.by_id, matches.by_name, matches.by_prefix, matches.by_other_word}) {
    if (size_of(found) == 1) return std::countr_zero(found);
  }
  if (squeezed(typed).empty()) fail("card.box-missing");
  const BoxSet found = matches.by_name != 0 ? matches.by_name : matches.by_prefix | matches.by_other_word;
  if (found == 0) fail("card.unknown-box", typed, suggestion(typed, ids_of(boxes_)));
  std::vector<std::string> candidates;
  for (int box = 0; box < box_count(); ++box) {
    if (has_box(found, box)) candidates.push_back(boxes_[box].id);
  }
  fail("card.ambiguous-box", typed, candidates);
}

std::string CardRules::fingerprint() const {
  std::string text =
      fmt::format("{}d{} {} bonus {} {} joker {} {} {}", hands_.kind().count, hands_.kind().sides, throws_,
                  bonus_.threshold, bonus_.points, joker_.box, static_cast<int>(joker_.rule), joker_.extra);
  for (int box = 0; box < box_count(); ++box) {
    text += fmt::format("\n{}:", boxes_[box].face);
    for (int roll = 0; roll < hands_.roll_count(); ++roll) {
      text += std::to_string(points(roll, box)) + ',';
      if (may_be_joker(roll)) text += std::to_string(wild_points(roll, box)) + ';';
    }
  }
  return text;
}

}  // namespace rollwise::impl
