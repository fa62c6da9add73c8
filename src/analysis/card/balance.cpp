#include "analysis/card/balance.hpp"

#include "analysis/card/levels.hpp"

namespace rollwise::impl {

double worth_of_skill(Solver& solver) {
  constexpr int games = 500;
  const auto means = solver.whole_means(solver.model().start());
  TurnValues values(solver.model());
  std::optional<Bot> bot;
  double lost = 0;
  for (int seed = 0; seed < games; ++seed) {
    CardGame played({.rules = solver.rule_set(), .seed = seed});
    play_out(played, [&](const CardGame& game) {
      const Position& position = game.card(0).position();
      if (game.throws_made() == 1) {
        bot = bot_at(Level::casual, solver, means, position.state, whims_in(game));
        values.compute(*means, position, game.rolls_left());
      }
      const Move move = bot->choose(position, game.in_hand());
      lost += values.best_value(game.in_hand()) - values.value(move, game.in_hand());
      return move;
    });
  }
  return lost / games;
}

bool hardly_matters(const CardRules& rules, const CardOutlook& outlook, int box) {
  // This is the box's standard deviation, as a share of that of the final score.
  constexpr double least_share = 0.035;
  const BoxSet indirect =
      rules.watched_boxes() | rules.spread_boxes() | (rules.bonus().points > 0 ? rules.upper_boxes() : 0);
  const CardOutlook::BoxResult& result = outlook.boxes[box];
  const double least = least_share * outlook.scores.standard_deviation();
  const double variance = result.mean_square - result.mean * result.mean;
  return !rules.is_among(indirect, box) && rules.weight(box) * rules.weight(box) * variance < least * least;
}

}  // namespace rollwise::impl
