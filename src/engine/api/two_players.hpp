#pragma once

#include <algorithm>
#include <limits>
#include <valarray>

#include "analysis/card/adviser.hpp"
#include "analysis/card/autoplay.hpp"
#include "engine/api/batches.hpp"
#include "engine/api/rules_access.hpp"
#include "engine/solvers.hpp"

namespace rollwise::impl {

// Games for two between an agent and its opponent, refereed as a `Match` is. A row is a player's spot, the
// other card from its throws in hand onwards, and the two totals.
class TwoPlayers {
 public:
  // Without a level, a policy plays the opponent.
  TwoPlayers(const BatchGame& game, RuleSet rules, const std::optional<std::string>& level,
             bool opponent_first)
      : game_(game),
        space_(game.space()),
        header_{std::move(rules), {"First", "Second"}},
        agent_(opponent_first ? 1 : 0),
        solvers_(shared_solvers()) {
    if (level) header_.level = level_named(*level);
  }

  [[nodiscard]] int agent() const { return agent_; }
  [[nodiscard]] int width() const { return 2 * space_.columns().count - space_.columns().saved + 2; }
  [[nodiscard]] Cell most_total() const { return capped(space_.rules().most_total()); }

  [[nodiscard]] CardGame start(std::uint64_t seed) {
    header_.seed = seed;
    CardGame game(header_);
    game.throw_dice(seeded_throw(game));
    return game;
  }

  // A game that is over shows the last dice that were thrown.
  static Spot spot_of(const CardGame& game, int player) {
    return {game.card(player).state(), {game.roll(), game.is_over() ? 0 : game.rolls_left()}};
  }

  void write(const CardGame& game, int player, Cell* row) const {
    // The other card is written first, so that the player's own covers its dice.
    space_.write(spot_of(game, 1 - player), row + space_.columns().count - space_.columns().saved);
    space_.write(spot_of(game, player), row);
    row[width() - 2] = capped(game.card(player).total());
    row[width() - 1] = capped(game.card(1 - player).total());
  }

  // Makes a legal action and the throw that follows it.
  void make(CardGame& game, int action) const {
    if (action < space_.masks()) {
      game.keep(space_.rules().hands().dice(space_.kept(game.roll(), action)));
    } else {
      game.fill(action - space_.masks());
    }
    if (!game.is_over()) game.throw_dice(seeded_throw(game));
  }

  // Plays until each game is over or waits for the agent.
  void reply(std::span<CardGame> games, const Policy& decide) const {
    std::vector<CardGame*> waiting;
    for (CardGame& game : games) waiting.push_back(&game);
    for (;;) {
      std::erase_if(
          waiting, [&](const CardGame* game) { return game->is_over() || game->player_to_move() == agent_; });
      if (waiting.empty()) return;
      decide ? move_by_policy(waiting, decide) : move_by_level(waiting);
    }
  }

  [[nodiscard]] double share_of_win(const CardGame& game) const {
    const std::vector<int> winners = game.winners();
    return std::count(winners.begin(), winners.end(), agent_) == 0 ? 0
                                                                   : 1 / static_cast<double>(winners.size());
  }

 private:
  // All environments share their bots' tables, which go with the last of them.
  static std::shared_ptr<Solvers> shared_solvers() {
    static std::mutex mutex;
    static std::weak_ptr<Solvers> known;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<Solvers> solvers = known.lock();
    if (!solvers) known = solvers = std::make_shared<Solvers>(job_on_every_core());
    return solvers;
  }

  static Cell capped(std::int64_t total) {
    return static_cast<Cell>(std::min<std::int64_t>(total, std::numeric_limits<Cell>::max()));
  }

  void move_by_level(std::span<CardGame* const> games) const {
    for (CardGame* game : games) {
      game_.job().report("task.simulating", 0);
      const Move move = solvers_->use(header_.rules, [&](Solver& solver) {
        return bot_move(solver, AdviceRequest(*game, true), header_.level);
      });
      make(*game, space_.action_of(game->roll(), move));
    }
  }

  void move_by_policy(std::span<CardGame* const> games, const Policy& decide) const {
    std::vector<Cell> rows(games.size() * width());
    std::valarray<bool> legal(games.size() * space_.actions());
    std::vector<std::int64_t> actions(games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
      write(*games[i], 1 - agent_, &rows[i * width()]);
      space_.write_legal(spot_of(*games[i], 1 - agent_), &legal[i * space_.actions()]);
    }
    decide({games.size(), rows.data(), &legal[0], actions.data()});
    for (std::size_t i = 0; i < games.size(); ++i) {
      if (!space_.is_legal(spot_of(*games[i], 1 - agent_), actions[i]))
        fail("batch.illegal", actions[i], std::span<const Cell>(&rows[i * width()], width()));
      make(*games[i], static_cast<int>(actions[i]));
    }
  }

  const BatchGame& game_;
  const ActionSpace& space_;
  GameHeader header_;
  int agent_;
  std::shared_ptr<Solvers> solvers_;
};

}  // namespace rollwise::impl
