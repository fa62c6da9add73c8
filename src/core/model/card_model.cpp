#include "core/model/card_model.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace rollwise::impl {

CardModel::CardModel(const CardRules& rules)
    : rules_(rules), ending_of_(rules.hands().roll_count() * rules.boxes().size()) {
  listed_rolls_.reserve(ending_of_.size());  // The endings point into it, so it must never move.
  while (rules.may_be_joker(special_rolls_)) listed_rolls_.push_back(static_cast<RollId>(special_rolls_++));
  for (int roll = 0; roll < rules.hands().roll_count(); ++roll) {
    if (rules.winning_box(roll)) winning_rolls_.push_back(static_cast<RollId>(roll));
  }
  scoreless_.resize(rules.row_count());
  for (int number = special_rolls_; number < rules.hands().roll_count(); ++number) {
    const auto roll = static_cast<RollId>(number);
    ordinary_rolls_.push_back(roll);
    for (int row = 0; row < rules.row_count(); ++row) {
      if (rules.points(roll, row) == 0) scoreless_[row].push_back(roll);
    }
  }
  const auto next_number = [&] { return static_cast<std::uint16_t>(endings_.size()); };
  for (int box = 0; box < rules.box_count(); ++box) {
    first_ending_.push_back(next_number());
    for (const int points : rules.possible_points(box)) {
      const bool is_listed = points > 0 || rules.is_low(box);
      const std::size_t first = listed_rolls_.size();
      for (int roll = special_rolls(); roll < rules.hands().roll_count(); ++roll) {
        if (rules.points(roll, box) != points) continue;
        ending_of_[roll * rules.boxes().size() + box] = next_number();
        if (is_listed) listed_rolls_.push_back(static_cast<RollId>(roll));
      }
      const auto rolls = std::span(listed_rolls_).subspan(first);
      if (!is_listed || !rolls.empty()) endings_.push_back({{box, points}, rolls, next_number()});
    }
  }
  first_ending_.push_back(next_number());
  std::iota(ending_of_.begin(), ending_of_.begin() + (ending_count() - next_number()), next_number());
  if (!rules.has_throw_bonus()) return;
  for (int left = -rules.spare_throws(1); left < std::max(rules.throws(), rules.last_turn_throws()); ++left) {
    if (left != 0) scorings_.push_back(left);
  }
}

std::string CardModel::name_of(const CardState& state) const {
  std::string text;
  for (const auto& [open, upper, scored, spread] : std::span(state.columns).first(rules_.column_count())) {
    text += fmt::format("{} {} {} ", open, upper, scored);
    if (rules_.spread_boxes() != 0) text += fmt::format("{} {} ", spread.difference, spread.factor);
  }
  return text + std::to_string(state.saved);
}

std::vector<int> CardModel::calls(const CardState& state) const {
  std::vector<int> boxes;
  if (!has_calls()) return boxes;
  rules_.for_each_next(state, [&](int box) {
    if (needs_call(box)) boxes.push_back(box);
  });
  return boxes;
}

bool CardModel::wins_at_once(RollId roll) const {
  return std::binary_search(winning_rolls_.begin(), winning_rolls_.end(), roll);
}

double CardModel::chance_of_winning_at_once() const {
  double chance = 0;
  for (const RollId roll : winning_rolls_) chance += rules_.hands().chance(roll);
  return chance;
}

// A turn's stages are those of its `rolls_left`, from the last throw that can be spent up to the first. Where
// throws are saved, a player with one more in hand meets the same stages and one before them, since the
// rerolls left on stopping are the throws kept. So one chain serves every count, and that is what makes such
// games small enough to solve.
std::vector<Stage> CardModel::stages(int saved_counts, int rerolls) const {
  std::vector<Stage> stages;
  const int first_throw = rerolls;
  for (int saved = 0; saved < saved_counts; ++saved) {
    const int last_throw = -rules_.spare_throws(saved);
    for (int left = rules_.saves_throws() && saved > 0 ? first_throw : last_throw; left <= first_throw;
         ++left) {
      const auto scoring = std::find(scorings_.begin(), scorings_.end(), left);
      Stage stage{.must_stop = left == last_throw,
                  .scoring = scoring == scorings_.end() ? 0 : static_cast<int>(scoring - scorings_.begin()),
                  .saved_after = saved + rules_.throws_gained(left),
                  .opens = left == first_throw ? saved : -1};
      stage.new_stops = stage.must_stop || stage.scoring != stages.back().scoring ||
                        stage.saved_after != stages.back().saved_after;
      stages.push_back(stage);
    }
  }
  return stages;
}

}  // namespace rollwise::impl
