#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/card/autoplay.hpp"
#include "core/game/level.hpp"

namespace rollwise::impl {

// These levels make mistakes, and so give a scale to measure a person's by.
inline constexpr std::array weak_levels{Level::beginner, Level::casual, Level::strong};

// So many of each level are enough to place the moves of one game.
inline constexpr int bots_for_a_grade = 12;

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

// How well somebody played, over the decisions in which some move would have been a real loss.
struct Grade {
  int choices = 0;
  double lost = 0;
  std::array<double, weak_levels.size()> lost_by_bots{};  // Each level loses so much on the same choices.

  Grade& operator+=(const Grade& other);
  // Gives the bot whose losses are the nearest, or nothing if the choices are too few to tell.
  [[nodiscard]] std::optional<Level> level() const;
};

}  // namespace rollwise::impl
