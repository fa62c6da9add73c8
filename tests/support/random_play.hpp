#pragma once

#include <utility>

#include "core/dice/random.hpp"
#include "core/game/card_game.hpp"
#include "support/plain_solver.hpp"

namespace rollwise::impl::testing {

// Plays `turns` turns at random. With `oddities` some have bonus throws, and some note only their points.
inline CardGame random_game(GameHeader header, Random& random, int turns, bool oddities) {
  CardGame game(std::move(header));
  const Hands& hands = game.rules().hands();
  while (game.finished_turns() < turns) {
    const bool all_alike = game.kept().size() == 0 && random.below(8) == 0;
    const RollId roll = all_alike ? static_cast<RollId>(random.below(hands.kind().sides))
                                  : hands.id(random.roll(hands.kind(), game.kept()));
    const auto any_of = [&](const Fills& fills) {
      return fills.begin()[random.below(static_cast<int>(fills.end() - fills.begin()))];
    };
    const CardState state = game.card(game.player_to_move()).state();
    if (oddities && game.throws_made() == 0 && random.below(6) == 0) {
      game.enter_points(any_of(game.rules().legal_fills(state, {roll, 0, Call::first_throw()})));
      continue;
    }
    game.throw_dice(roll);
    if (game.won_at_once()) break;
    const int box = any_of(game.fills()).box;
    if (random.below(3) <
        (game.rerolls() > 0 ? 2 : static_cast<int>(oddities && !game.rules().counts_throws()))) {
      if (game.throws_made() == 1 && game.rules().needs_call(box)) game.announce(box);
      const std::vector<HandId> keeps = hands.keeps(roll);
      game.keep(hands.dice(keeps[random.below(static_cast<int>(keeps.size()))]));
    } else {
      game.fill(box);
    }
  }
  return game;
}

// One card after so many turns, as the plain solver and the engine see it.
inline std::pair<PlainSolver::State, Position> played_at_random(const PlainGame& game, const CardRules& rules,
                                                                int turns, Random& random) {
  PlainSolver::State state{PlainCard(game.boxes.size()), 0, game.bonus_throws};
  Card card(rules);
  for (int turn = 0; turn < turns; ++turn) {
    const int made = 1 + random.below(game.most_throws(state.saved));
    const std::vector<Fill> moves =
        game.moves(state.card, random.roll({game.dice, game.sides}).faces(), made);
    const Fill fill = moves[random.below(static_cast<int>(moves.size()))];
    state = state.after(fill);
    card.fill(fill);
  }
  return {state, card.position()};
}

}  // namespace rollwise::impl::testing
