#include "core/game/move.hpp"

namespace rollwise::impl {

std::vector<Move> legal_moves(const CardRules& rules, const CardState& state, InHand in_hand,
                              std::span<const HandId> keeps) {
  std::vector<Move> moves;
  const Fills fills = rules.legal_fills(state, in_hand);
  for (const Fill fill : fills) moves.push_back({.fill = fill});
  if (in_hand.rolls_left + rules.spare_throws(state.saved) <= 0) return moves;
  const auto add_keeps = [&](std::optional<int> announce) {
    for (const HandId hand : keeps) moves.push_back({.keep = rules.hands().dice(hand), .announce = announce});
  };
  if (in_hand.call.is_made() || !rules.must_announce(state)) add_keeps(std::nullopt);
  for (const Fill fill : fills) {
    if (in_hand.call == Call::first_throw() && rules.needs_call(fill.box)) add_keeps(fill.box);
  }
  return moves;
}

}  // namespace rollwise::impl
