#include "solve/best/by_states.hpp"

#include <cstring>
#include <map>
#include <utility>

#include "core/model/census.hpp"
#include "solve/best/tie_rule.hpp"

namespace rollwise::impl {
namespace {

struct StateOrder {
  bool operator()(const CardState& a, const CardState& b) const {
    return std::memcmp(&a.columns, &b.columns, sizeof a.columns) < 0;
  }
};

}  // namespace

bool has_best_card(const CardRules& rules) {
  // Each state of a round takes 300 bytes.
  constexpr std::uint64_t most_states = 1'000'000;
  if (rules.is_plain()) return true;
  if (rules.box_count() > max_boxes) return false;
  const LayerSizes sizes = Census(rules, rules.empty_card()).layer_sizes();
  return std::all_of(sizes.begin(), sizes.end(),
                     [](const LayerSize& size) { return size.lanes <= most_states; });
}

void require_best_card(const CardRules& rules) {
  if (!has_best_card(rules)) fail("columns.no-best-card", rules.box_count());
}

FilledCard best_by_states(const CardRules& rules, std::span<const RollId> game,
                          std::span<const int> rolls_left) {
  std::map<CardState, RankedCard, StateOrder> reached{{rules.empty_card(), {}}};
  for (std::size_t round = 0; round < game.size(); ++round) {
    const InHand in_hand{game[round], rolls_left.empty() ? 0 : rolls_left[round], Call::first_throw()};
    for (const auto& [state, before] : std::exchange(reached, {})) {
      for (const Fill fill : rules.legal_fills(state, in_hand)) {
        RankedCard next = before;
        const int column = rules.column_of(fill.box);
        next.card.points[fill.box] = static_cast<std::uint16_t>(fill.points);
        next.card.round[fill.box] = static_cast<std::uint8_t>(round);
        next.card.bonus += fill.extra + rules.bonus_gain(state.columns[column], fill);
        next.card.total += rules.gain(state, fill);
        if (rules.is_among(rules.upper_boxes(), fill.box)) next.upper_rounds |= RoundSet{1} << round;
        const auto [rival, is_new] = reached.try_emplace(rules.after(state, fill), next);
        if (!is_new && is_better(next, rival->second)) rival->second = next;
      }
    }
  }
  const auto is_higher = [](const auto& a, const auto& b) { return is_better(a.second, b.second); };
  return std::min_element(reached.begin(), reached.end(), is_higher)->second.card;
}

}  // namespace rollwise::impl
