#include "analysis/coach/grade.hpp"

#include <cmath>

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

Grade& Grade::operator+=(const Grade& other) {
  choices += other.choices;
  lost += other.lost;
  for (std::size_t level = 0; level < lost_by_bots.size(); ++level)
    lost_by_bots[level] += other.lost_by_bots[level];
  return *this;
}

std::optional<Level> Grade::level() const {
  constexpr int fewest_choices = 5;
  if (choices < fewest_choices) return std::nullopt;
  // Larger losses vary more from game to game. Their square roots vary about alike, so those are compared.
  Level nearest = Level::perfect;
  double distance = std::sqrt(lost);
  for (const Level level : weak_levels) {
    const double off = std::abs(std::sqrt(lost) - std::sqrt(lost_by_bots[static_cast<std::size_t>(level)]));
    if (off >= distance) continue;
    distance = off;
    nearest = level;
  }
  return nearest;
}

}  // namespace rollwise::impl
