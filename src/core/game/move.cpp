#include "core/game/move.hpp"

namespace rollwise::impl {

std::vector<Move> legal_moves(const TurnModel& model, CardState state, RollId roll, int rerolls_left) {
  std::vector<Move> moves;
  for (const Fill fill : model.rules().legal_fills(state, roll)) moves.push_back({.fill = fill});
  if (rerolls_left == 0) return moves;
  for (const HandId hand : model.graph().keeps(roll))
    moves.push_back({.keep = model.rules().hands().dice(hand)});
  return moves;
}

std::string move_text(const CardRules& rules, const Move& move) {
  if (move.keep) return move.keep->size() == 0 ? "keep none" : "keep " + move.keep->text(" ");
  const Fill fill = move.fill;
  return fmt::format("{} {}{}", rules.boxes()[fill.box].id, fill.points,
                     fill.extra > 0 ? fmt::format(" extra {}", fill.extra) : "");
}

}  // namespace rollwise::impl
