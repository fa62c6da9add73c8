#include "solve/learn/features.hpp"

#include <algorithm>
#include <cmath>

namespace rollwise::impl {
namespace {

// A share from 0 to 1 is split between the two nearest of so many evenly spaced features. So a value changes
// smoothly with it, and what is learned of one card carries over to its neighbours.
constexpr std::size_t knots = 9;

// Past this there are too many cases to meet each often enough.
constexpr std::size_t most_cases_in_column = 1 << 13;

void add_share(Inputs& inputs, std::size_t first, float share) {
  const float place = std::min(share, 1.0F) * (knots - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), knots - 2);
  inputs.add(first + below, static_cast<float>(below + 1) - place);
  inputs.add(first + below + 1, place - static_cast<float>(below));
}

}  // namespace

Features::Features(const CardRules& rules, const TurnGraph& graph)
    : rules_(rules),
      guess_(rules, graph),
      spread_sets_(Order::free, rules.spread_boxes()),
      first_count_(rules.row_count()),
      first_scored_(first_count_ + rules.row_count() + 1),
      first_bonus_(first_scored_ + size_of(rules.watched_boxes())),
      first_spread_(first_bonus_ + (rules.milestones().empty() ? 0 : knots * size_of(rules.upper_boxes()))),
      in_column_(first_spread_ + knots * (spread_sets_.count() - 1)),
      first_of_card_(in_column_ * rules.column_count()),
      card_count_(rules.box_count() + (rules.has_throws_in_hand() ? knots + 1 : 0)),
      cases_in_column_(guess_.upper_states() <= most_cases_in_column ? guess_.upper_states() : 0),
      most_spread_(static_cast<float>(std::max(rules.most_spread(), 1))) {
  float total = 0;
  for (int column = 0; column < rules.column_count(); ++column)
    total += of_open_boxes(column, rules.all_boxes()).guess + of_progress(column, rules.empty_column()).guess;
  unit_ = std::max(total / static_cast<float>(rules.box_count()), 1.0F);
}

Inputs Features::of_open_boxes(int column, BoxSet open) const {
  const std::size_t first = in_column_ * column;
  Inputs inputs;
  inputs.add(first + first_count_ + size_of(open));
  for (; open != 0; open &= open - 1) {
    inputs.add(first + std::countr_zero(open));
    inputs.guess += guess_.points(std::countr_zero(open));
  }
  inputs.guess *= static_cast<float>(rules_.columns()[column].times);
  return inputs;
}

Inputs Features::of_progress(int column, const ColumnState& state) const {
  const std::size_t first = in_column_ * column;
  const float bonus = guess_.bonus(state);
  const float spread = guess_.spread(state);
  Inputs inputs;
  inputs.guess = (bonus + spread) * static_cast<float>(rules_.columns()[column].times);
  if (bonus > 0) {
    const int unpaid = rules_.bonus_for(rules_.upper_cap()) - rules_.bonus_for(state.upper);
    add_share(inputs, first + first_bonus_ + knots * (size_of(state.open & rules_.upper_boxes()) - 1),
              bonus / static_cast<float>(unpaid));
    if (cases_in_column_ > 0)
      inputs.exact_case = static_cast<std::ptrdiff_t>(cases_in_column_ * column + guess_.upper_state(state));
  }
  if (spread > 0)
    add_share(inputs, first + first_spread_ + knots * (spread_sets_.number(state.open) - 1),
              spread / most_spread_);
  for (BoxSet left = state.scored; left != 0; left &= left - 1)
    inputs.add(first + first_scored_ + size_of(rules_.watched_boxes() & ((left & (0 - left)) - 1)));
  return inputs;
}

Inputs Features::of_card(int turns_left, int saved) const {
  Inputs inputs;
  inputs.add(first_of_card_ + turns_left - 1);
  if (!rules_.has_throws_in_hand()) return inputs;
  // Each further throw in hand is worth less than the one before.
  constexpr float plenty = 40;
  const float share = std::sqrt(static_cast<float>(saved) / plenty);
  add_share(inputs, first_of_card_ + rules_.box_count(), share);
  constexpr float few = 4;
  inputs.add(count() - 1, std::min(static_cast<float>(saved), plenty) / few);
  return inputs;
}

}  // namespace rollwise::impl
