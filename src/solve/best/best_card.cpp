#include "solve/best/best_card.hpp"

#include "solve/best/by_cases.hpp"
#include "solve/best/by_states.hpp"

namespace rollwise::impl {

BestCardSolver::BestCardSolver(const CardRules& rules)
    : rules_(rules), lanes_(make_lane_solver(rules)), in_order_(rules) {
  require_best_card(rules);
  if (lanes_ && rules.any_depends_on_card()) by_cases_ = std::make_unique<CaseSolver>(rules, *lanes_);
}

BestCardSolver::~BestCardSolver() = default;

void BestCardSolver::solve(std::span<const RollId> rolls, std::vector<FilledCard>& cards, Detail detail) {
  const std::size_t rounds = rules_.boxes().size();
  assert(rolls.size() % rounds == 0);
  cards.resize(rolls.size() / rounds);
  if (by_cases_) {
    by_cases_->solve(rolls, cards);
  } else if (lanes_) {
    lanes_->solve(rolls, {}, cards, detail);
  }
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (lanes_ && cards[index].bonus != LaneSolver::unsolved) continue;
    const std::span<const RollId> game = rolls.subspan(index * rounds, rounds);
    cards[index] = rules_.is_plain() ? in_order_.solve(game) : best_by_states(rules_, game, {});
  }
}

FilledCard solve_best_card(const CardRules& rules, std::span<const RollId> game,
                           std::span<const int> rolls_left) {
  if (std::ssize(game) != rules.box_count()) fail("rolls.per-game", rules.box_count(), game.size());
  require_best_card(rules);
  return rules.is_plain() ? InOrderSolver(rules).solve(game, rolls_left)
                          : best_by_states(rules, game, rolls_left);
}

}  // namespace rollwise::impl
