#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "analysis/coach/prospect.hpp"
#include "solve/goal.hpp"

namespace rollwise::impl {

class Prospects;
class Solver;

// A move that loses fewer points than this is as good as the best, for a person.
inline constexpr double near_tie_loss = 0.5;

// What two moves do for a target or for the win.
struct Stakes {
  std::array<double, 2> chances{};  // These are the better move's and the other's.
  std::optional<int> target;
  bool is_behind = false;  // Even the better move expects too few points for the goal.
};

// Says what is at stake for the goal between a move that expects so many points and a worse one.
Stakes stakes_of(Solver& solver, const Goal& goal, double expected, std::array<double, 2> chances);

// Why one move is better than another.
struct Reason {
  // This is what differs most.
  enum class Cause : std::uint8_t {
    near_tie,
    now,      // the points of this turn
    bonus,    // the way to the bonus
    spread,   // what the high and the low box will pay
    box,      // a box that the better move saves
    throws,   // the throws that it leaves in hand
    unlocks,  // a box that, once it has scored, lets later turns score more
    later,    // anything else about the card that it leaves
    goal,     // the chance of the goal, where points would not decide so
  };

  Cause cause = Cause::near_tie;
  Prospect better;
  Prospect worse;
  int box = 0;                 // This is the box of the cause.
  std::vector<double> worths;  // As `Prospects::worth_of` has them, for the aims of either move.
  std::optional<Stakes> stakes;
  double error = 0;  // The gap may be off by so much.

  // The better move gains so many points, which are the sum of the three parts below.
  [[nodiscard]] double gap() const { return better.expected - worse.expected; }
  [[nodiscard]] double now() const { return better.now - worse.now; }
  [[nodiscard]] double bonus() const { return better.bonus - worse.bonus; }
  [[nodiscard]] double later() const { return gap() - now() - bonus(); }
  // These two are rough parts of that.
  [[nodiscard]] double toward_bonus() const { return better.leanings.bonus - worse.leanings.bonus; }
  [[nodiscard]] double toward_spread() const { return better.leanings.spread - worse.leanings.spread; }
  // Gives what the better move gains by leaving the box open more often.
  [[nodiscard]] double saving(int saved) const {
    return (worse.aim_at(saved).chance - better.aim_at(saved).chance) * worths[saved];
  }
};

// With `stakes`, the better move is better for a goal, and may expect fewer points.
Reason reason_for(const Prospects& prospects, const Prospect& better, const Prospect& worse,
                  const std::optional<Stakes>& stakes = std::nullopt);

}  // namespace rollwise::impl
