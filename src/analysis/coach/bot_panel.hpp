#pragma once

#include "analysis/card/autoplay.hpp"
#include "analysis/coach/grade.hpp"

namespace rollwise::impl {

// Several bots of each weak level, who are all asked about the same turn. Each has whims of its own.
class BotPanel {
 public:
  BotPanel(const Solver& solver, const std::shared_ptr<const Valuation>& means, const Position& position,
           int each_level);

  // Gives the move of each bot of the level. With `must_stop` they choose only among the boxes.
  std::vector<Move> moves(Level level, InHand in_hand, bool must_stop = false);

 private:
  Position position_;
  std::array<std::vector<Bot>, weak_levels.size()> bots_;
};

}  // namespace rollwise::impl
