#include "solve/best/best_card.hpp"

#include <algorithm>

namespace rollwise::impl {

BestCardSolver::BestCardSolver(const CardRules& rules)
    : rules_(rules), lanes_(make_lane_solver(rules)), in_order_(rules) {}

void BestCardSolver::solve(std::span<const RollId> rolls, std::vector<FilledCard>& cards, Detail detail) {
  const std::size_t rounds = rules_.boxes().size();
  assert(rolls.size() % rounds == 0);
  cards.resize(rolls.size() / rounds);
  plain_games_.clear();
  const auto depends_on_card = [&](RollId roll) { return rules_.depends_on_card(roll); };
  for (std::uint32_t index = 0; index < cards.size(); ++index) {
    const auto game = rolls.subspan(index * rounds, rounds);
    const bool order_matters =
        rules_.any_depends_on_card() && std::any_of(game.begin(), game.end(), depends_on_card);
    if (lanes_ && !order_matters) {
      plain_games_.push_back(index);
    } else {
      cards[index] = in_order_.solve(game);
    }
  }
  if (!plain_games_.empty()) lanes_->solve(rolls, plain_games_, cards, detail);
}

FilledCard solve_best_card(const CardRules& rules, std::span<const RollId> game,
                           std::span<const int> rolls_left) {
  if (std::ssize(game) != rules.box_count()) fail("rolls.per-game", rules.box_count(), game.size());
  return InOrderSolver(rules).solve(game, rolls_left);
}

}  // namespace rollwise::impl
