#include "solve/best/in_order.hpp"

#include <algorithm>
#include <unordered_map>

namespace rollwise::impl {
namespace {

struct PartialCard {
  FilledCard card;  // the upper bonus is added last, so that earning it early makes no card look better

  CardState state;
  std::uint32_t upper_rounds = 0;
};

// The tie rule of FilledCard, for cards that have filled the same boxes.
bool is_better(const PartialCard& a, const PartialCard& b) {
  if (a.card.total != b.card.total) return a.card.total > b.card.total;
  if (a.upper_rounds != b.upper_rounds) return a.upper_rounds < b.upper_rounds;
  for (int box = 0; box < max_boxes; ++box) {
    if (a.card.points[box] != b.card.points[box]) return a.card.points[box] > b.card.points[box];
    if (a.card.round[box] != b.card.round[box]) return a.card.round[box] < b.card.round[box];
  }
  return false;
}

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

void InOrderSolver::compute_bounds(std::span<const RollId> game) {
  bounds_.resize(std::size_t{1} << rules_.box_count());
  const int joker_box = rules_.joker().extra > 0 ? rules_.joker().box : -1;
  for (BoxSet open = 1; open <= rules_.all_boxes(); ++open) {
    const RollId roll = game[game.size() - size_of(open)];
    const auto points = rules_.points_by_box(roll);
    std::array<int, 2> most{};
    int most_upper = 0;
    for (BoxSet left = open; left != 0; left &= left - 1) {
      const int box = std::countr_zero(left);
      const Bound& next = bounds_[open ^ box_bit(box)];
      const bool turns_extras_on = box == joker_box && points[box] > 0;
      most[0] = std::max(most[0], points[box] + next.points_by_extras_on[turns_extras_on ? 1 : 0]);
      most[1] = std::max(most[1], points[box] + next.points_by_extras_on[1]);
      most_upper = std::max(most_upper, (has_box(rules_.upper_boxes(), box) ? points[box] : 0) + next.upper);
    }
    for (int on = 0; on < 2 && rules_.may_be_joker(roll); ++on) {
      const CardState state{.open = open, .extras_on = on == 1};
      most[on] = 0;
      for (const Fill fill : rules_.legal_fills(state, roll)) {
        most[on] = std::max(most[on], fill.points + fill.extra + rest(rules_.after(state, fill)));
      }
    }
    bounds_[open] = {{static_cast<std::uint16_t>(most[0]), static_cast<std::uint16_t>(most[1])},
                     static_cast<std::uint16_t>(most_upper)};
  }
}

int InOrderSolver::rest_with_bonus(CardState state) const {
  return rest(state) + rules_.bonus_for(state.upper + bounds_[state.open].upper);
}

// The total of a card that is best but for the bonus.
int InOrderSolver::reachable_total(std::span<const RollId> game) const {
  CardState state = rules_.empty_card();
  int total = 0;
  for (const RollId roll : game) {
    const Fills fills = rules_.legal_fills(state, roll);
    const Fill fill = *std::find_if(fills.begin(), fills.end(), [&](Fill option) {
      return option.points + option.extra + rest(rules_.after(state, option)) == rest(state);
    });
    total += rules_.gain(state, fill);
    state = rules_.after(state, fill);
  }
  return total;
}

FilledCard InOrderSolver::solve(std::span<const RollId> game) {
  compute_bounds(game);
  const int floor = reachable_total(game);
  std::vector<PartialCard> cards{{.state = rules_.empty_card()}};
  for (int round = 0; round < rules_.box_count(); ++round) {
    std::unordered_map<std::uint32_t, std::vector<PartialCard>> by_future;
    for (const PartialCard& card : cards) {
      for (const Fill fill : rules_.legal_fills(card.state, game[round])) {
        const CardState next = rules_.after(card.state, fill);
        if (card.card.total + fill.points + fill.extra + rest_with_bonus(next) < floor) continue;
        add_unless_beaten(by_future[2 * next.open + (next.extras_on ? 1 : 0)],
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
