#include "analysis/card/decision.hpp"

#include <algorithm>

#include "analysis/coach/prospects.hpp"

namespace rollwise::impl {
namespace {

Verdict verdict_for(double loss, double error) {
  if (loss < error) return loss > 0 ? Verdict::good : Verdict::best;
  if (loss >= blunder_loss) return Verdict::blunder;
  if (loss >= mistake_loss) return Verdict::mistake;
  if (loss >= inaccuracy_loss) return Verdict::inaccuracy;
  return loss > 0 ? Verdict::good : Verdict::best;
}

}  // namespace

InHand hand_for(const CardGame& game, const Move& move) {
  return {game.roll(), move.keep && game.rerolls() == 0 ? 1 : game.rolls_left(), game.call()};
}

int longest_turn(const CardRules& rules, const CardState& state) {
  return std::max(rules.throws(state) - 1, rules.counts_throws() ? 0 : 1);
}

Decision judge_move(const TurnValues& values, Decision decision) {
  const double loss =
      values.value(decision.best, decision.in_hand) - values.value(decision.made, decision.in_hand);
  decision.loss = loss > tie_tolerance ? loss : 0;
  decision.verdict = verdict_for(decision.loss, values.error());
  decision.is_exact = values.error() == 0;
  return decision;
}

void explain(Solver& solver, Decision& decision) {
  if (decision.verdict < Verdict::for_the_win) return;
  Prospects prospects(solver, decision.position, decision.in_hand);
  const Prospect made = prospects.of(decision.made);
  const Prospect best = prospects.of(decision.best);
  decision.reason = decision.stakes ? reason_for(prospects, made, best, decision.stakes)
                                    : reason_for(prospects, best, made);
}

}  // namespace rollwise::impl
