#pragma once

#include <cstdint>
#include <optional>

#include "analysis/coach/reason.hpp"
#include "core/game/card_game.hpp"

namespace rollwise::impl {

class TurnValues;

enum class Verdict : std::uint8_t { best, good, for_the_win, inaccuracy, mistake, blunder };

// These are the least losses, in points, for each verdict. docs/playing.md gives their calibration.
inline constexpr double inaccuracy_loss = near_tie_loss;
inline constexpr double mistake_loss = 2;
inline constexpr double blunder_loss = 6;

// A move, judged.
struct Decision {
  Position position;
  InHand in_hand;
  Move made;
  Move best;
  double loss = 0;
  Verdict verdict = Verdict::best;
  // With the verdict `for_the_win`, this compares the move made with the best for the mean.
  std::optional<Stakes> stakes;
  std::optional<Reason> reason;
  bool is_exact = true;
};

// A keep with no throw left was granted one, and is judged with that one left.
InHand hand_for(const CardGame& game, const Move& move);
// Gives the most rolls left with which a move can be judged.
int longest_turn(const CardRules& rules, const CardState& state);

// Adds the loss in points, and the verdict. `values` are the means of the turn. A loss within their error
// is never a mistake.
Decision judge_move(const TurnValues& values, Decision decision);

// Gives its reason to a move that is a mistake, or is right only for the win.
void explain(Solver& solver, Decision& decision);

}  // namespace rollwise::impl
