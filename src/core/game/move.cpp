#include "core/game/move.hpp"

namespace rollwise::impl {

std::vector<Move> legal_moves(const CardRules& rules, CardState state, RollId roll, int rolls_left,
                              std::span<const HandId> keeps) {
  std::vector<Move> moves;
  for (const Fill fill : rules.legal_fills(state, roll, rolls_left)) moves.push_back({.fill = fill});
  if (rolls_left + rules.spare_throws(state.saved) <= 0) return moves;
  for (const HandId hand : keeps) moves.push_back({.keep = rules.hands().dice(hand)});
  return moves;
}

}  // namespace rollwise::impl
