#include "solve/best/in_order.hpp"

#include <algorithm>
#include <unordered_map>

#include "solve/best/tie_rule.hpp"

namespace rollwise::impl {
namespace {

// Milestones are paid last, so that passing one early makes no card look better.
struct PartialCard : RankedCard {
  ColumnState state;
};

// Keeps only the cards that no other beats with at least as high an upper sum.
void add_unless_beaten(std::vector<PartialCard>& rivals, const PartialCard& card) {
  const auto beats = [](const PartialCard& a, const PartialCard& b) {
    return a.state.upper >= b.state.upper && is_better(a, b);
  };
  if (std::any_of(rivals.begin(), rivals.end(), [&](const PartialCard& rival) { return beats(rival, card); }))
    return;
  std::erase_if(rivals, [&](const PartialCard& rival) { return beats(card, rival); });
  rivals.push_back(card);
}

PartialCard extended(const CardRules& rules, PartialCard partial, Fill fill, int round) {
  partial.card.points[fill.box] = static_cast<std::uint16_t>(fill.points);
  partial.card.round[fill.box] = static_cast<std::uint8_t>(round);
  partial.card.bonus += fill.extra;
  partial.card.total += fill.points + fill.extra;
  partial.state = rules.after(partial.state, fill);
  if (has_box(rules.upper_boxes(), fill.box)) partial.upper_rounds |= 1U << round;
  return partial;
}

}  // namespace

Fills InOrderSolver::fills(ColumnState state) const {
  const std::size_t round = game_.size() - size_of(state.open);
  return rules_.legal_fills(state, game_[round], rolls_left_.empty() ? 0 : rolls_left_[round]);
}

InOrderSolver::Bound InOrderSolver::bound_as_rolled(BoxSet open, RollId roll) const {
  const auto points = rules_.points_by_box(roll);
  std::array<int, 2> most{};
  int most_upper = 0;
  for (BoxSet left = open; left != 0; left &= left - 1) {
    const int box = std::countr_zero(left);
    const Bound& next = bounds_[open ^ box_bit(box)];
    const bool marks = has_box(rules_.watched_boxes(), box) && points[box] > 0;
    most[0] = std::max(most[0], points[box] + next.points[marks ? 1 : 0]);
    most[1] = std::max(most[1], points[box] + next.points[1]);
    most_upper = std::max(most_upper, (has_box(rules_.upper_boxes(), box) ? points[box] : 0) + next.upper);
  }
  return {{static_cast<std::uint16_t>(most[0]), static_cast<std::uint16_t>(most[1])},
          static_cast<std::uint16_t>(most_upper)};
}

InOrderSolver::Bound InOrderSolver::bound_by_fills(BoxSet open) const {
  Bound bound{};
  const auto raise = [](std::uint16_t& most, int points) {
    most = std::max(most, static_cast<std::uint16_t>(points));
  };
  for (int marked = 0; marked < 2; ++marked) {
    const ColumnState state{.open = open, .scored = marked == 1 ? rules_.watched_boxes() & ~open : 0};
    for (const Fill fill : fills(state)) {
      const ColumnState next = rules_.after(state, fill);
      raise(bound.points[marked], fill.points + fill.extra + rest(next));
      raise(bound.upper,
            (has_box(rules_.upper_boxes(), fill.box) ? fill.points : 0) + bounds_[next.open].upper);
    }
  }
  return bound;
}

int InOrderSolver::rest_with_milestones(ColumnState state) const {
  return rest(state) + rules_.bonus_for(state.upper + bounds_[state.open].upper);
}

// The total of a real card: the one that follows the bounds.
int InOrderSolver::reachable_total() const {
  int total = 0;
  for (ColumnState state = rules_.empty_column(); state.open != 0;) {
    const auto worth = [&](Fill fill) { return fill.points + fill.extra + rest(rules_.after(state, fill)); };
    const Fills options = fills(state);
    const Fill fill = *std::max_element(options.begin(), options.end(),
                                        [&](Fill a, Fill b) { return worth(a) < worth(b); });
    total += rules_.gain(state, fill);
    state = rules_.after(state, fill);
  }
  return total;
}

FilledCard InOrderSolver::solve(std::span<const RollId> game, std::span<const int> rolls_left) {
  game_ = game;
  rolls_left_ = rules_.has_throw_bonus() ? rolls_left : std::span<const int>();
  bounds_.resize(std::size_t{1} << rules_.box_count());
  open_sets_.for_each([&](BoxSet open) {
    if (open == 0) return;
    const RollId roll = game[game.size() - size_of(open)];
    const bool is_plain = rolls_left_.empty() && !rules_.depends_on_card(roll);
    bounds_[open] = is_plain ? bound_as_rolled(open, roll) : bound_by_fills(open);
  });
  const int floor = reachable_total();
  std::vector<PartialCard> cards{{{}, rules_.empty_column()}};
  for (int round = 0; round < rules_.box_count(); ++round) {
    std::unordered_map<std::uint64_t, std::vector<PartialCard>> by_future;
    for (const PartialCard& card : cards) {
      for (const Fill fill : fills(card.state)) {
        const ColumnState next = rules_.after(card.state, fill);
        if (card.card.total + fill.points + fill.extra + rest_with_milestones(next) < floor) continue;
        add_unless_beaten(by_future[std::uint64_t{next.scored} << max_boxes | next.open],
                          extended(rules_, card, fill, round));
      }
    }
    cards.clear();
    for (const auto& [future, rivals] : by_future) cards.insert(cards.end(), rivals.begin(), rivals.end());
  }
  for (PartialCard& full : cards) {
    full.card.bonus += rules_.bonus_for(full.state.upper);
    full.card.total += rules_.bonus_for(full.state.upper);
  }
  return std::min_element(cards.begin(), cards.end(), is_better)->card;
}

}  // namespace rollwise::impl
