#include "analysis/coach/bot_panel.hpp"

#include "analysis/card/levels.hpp"

namespace rollwise::impl {

BotPanel::BotPanel(const Solver& solver, const std::shared_ptr<const Valuation>& means,
                   const Position& position, int each_level)
    : position_(position) {
  Random whims = whims_of(position);
  for (const Level level : weak_levels) {
    std::vector<Bot>& bots = bots_[static_cast<std::size_t>(level)];
    while (std::ssize(bots) < each_level)
      bots.push_back(bot_at(level, solver, means, position.state, Random(whims.next())));
  }
}

std::vector<Move> BotPanel::moves(Level level, InHand in_hand, bool must_stop) {
  std::vector<Bot>& bots = bots_[static_cast<std::size_t>(level)];
  std::vector<Move> moves;
  moves.reserve(bots.size());
  for (Bot& bot : bots) moves.push_back(bot.choose(position_, in_hand, must_stop));
  return moves;
}

}  // namespace rollwise::impl
