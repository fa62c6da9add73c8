#include <algorithm>
#include <limits>
#include <valarray>

#include "analysis/batch/solo_games.hpp"
#include "analysis/card/adviser.hpp"
#include "analysis/card/autoplay.hpp"
#include "arrays.hpp"
#include "engine/solvers.hpp"

namespace rollwise::python {
namespace {

using impl::CardGame;
using impl::Spot;
using Seeds = std::vector<std::optional<std::uint64_t>>;

// All environments share their bots' tables, which go with the last of them. The interpreter's lock guards
// this.
std::shared_ptr<impl::Solvers> shared_solvers() {
  static std::weak_ptr<impl::Solvers> known;
  std::shared_ptr<impl::Solvers> solvers = known.lock();
  if (!solvers) known = solvers = std::make_shared<impl::Solvers>(job_on_every_core());
  return solvers;
}

// Games for two between an agent and its opponent, refereed as a `Match` is. A row is a player's spot, the
// other card from its throws in hand onwards, and the two totals.
class TwoPlayers {
 public:
  // Without a level, a policy plays the opponent.
  TwoPlayers(const BatchGame& game, const Rules& rules, const std::optional<std::string>& level,
             bool opponent_first)
      : game_(game),
        space_(game.space()),
        header_{RulesAccess::of(rules), {"First", "Second"}},
        agent_(opponent_first ? 1 : 0),
        solvers_(shared_solvers()) {
    if (level) header_.level = impl::level_named(*level);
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
  void reply(std::span<CardGame> games, nb::handle decide) const {
    std::vector<CardGame*> waiting;
    for (CardGame& game : games) waiting.push_back(&game);
    for (;;) {
      std::erase_if(
          waiting, [&](const CardGame* game) { return game->is_over() || game->player_to_move() == agent_; });
      if (waiting.empty()) return;
      decide.is_none() ? move_by_level(waiting) : move_by_policy(waiting, decide);
    }
  }

  [[nodiscard]] double share_of_win(const CardGame& game) const {
    const std::vector<int> winners = game.winners();
    return std::count(winners.begin(), winners.end(), agent_) == 0 ? 0
                                                                   : 1 / static_cast<double>(winners.size());
  }

 private:
  static Cell capped(std::int64_t total) {
    return static_cast<Cell>(std::min<std::int64_t>(total, std::numeric_limits<Cell>::max()));
  }

  void move_by_level(std::span<CardGame* const> games) const {
    for (CardGame* game : games) {
      game_.job().report("task.simulating", 0);
      const impl::Move move = solvers_->use(header_.rules, [&](impl::Solver& solver) {
        return bot_move(solver, impl::AdviceRequest(*game, true), header_.level);
      });
      make(*game, space_.action_of(game->roll(), move));
    }
  }

  void move_by_policy(std::span<CardGame* const> games, nb::handle decide) const {
    std::vector<Cell> rows(games.size() * width());
    std::valarray<bool> legal(games.size() * space_.actions());
    std::vector<std::int64_t> actions(games.size());
    for (std::size_t i = 0; i < games.size(); ++i) {
      write(*games[i], 1 - agent_, &rows[i * width()]);
      space_.write_legal(spot_of(*games[i], 1 - agent_), &legal[i * space_.actions()]);
    }
    policy_of(decide, width(), space_.actions())({games.size(), rows.data(), &legal[0], actions.data()});
    for (std::size_t i = 0; i < games.size(); ++i) {
      if (!space_.is_legal(spot_of(*games[i], 1 - agent_), actions[i]))
        impl::fail("batch.illegal", actions[i], std::span<const Cell>(&rows[i * width()], width()));
      make(*games[i], static_cast<int>(actions[i]));
    }
  }

  const BatchGame& game_;
  const impl::ActionSpace& space_;
  impl::GameHeader header_;
  int agent_;
  std::shared_ptr<impl::Solvers> solvers_;
};

// Games side by side. A seat's first game has the seat's seed, and its later ones have the seeds that
// `simulate` draws from that.
class Seats {
 public:
  Seats(BatchGame& game, std::size_t count, bool with_losses, const TwoPlayers* two)
      : space_(game.space()), seats_(count) {
    if (with_losses) values_.emplace(space_, game.means());
    if (two != nullptr) {
      matches_.assign(count, two_.emplace(*two).start(0));
    } else {
      solos_.assign(count, impl::SoloGame(space_, 0));
    }
  }

  // Each chosen seat starts from its new seed, or goes on to its next game if it is given none.
  void start(std::span<const bool> chosen, const Seeds& seeds, nb::handle decide) {
    for (std::size_t i = 0; i < seats_.size(); ++i) {
      if (chosen[i]) start_one(i, i < seeds.size() ? seeds[i] : std::nullopt);
    }
    let_opponents_play(decide);
  }

  // A seat whose game is over ignores its action, and starts the next. An illegal action gives up the game.
  void step(std::span<const std::int64_t> actions, nb::handle decide, double* rewards, bool* is_over,
            bool* illegal, double* losses) {
    if (!awaits_agent_) impl::fail("batch.not-started");
    for (const std::int64_t action : actions) {
      if (action < 0 || action >= space_.actions())
        impl::fail("batch.no-such-action", action, space_.actions() - 1);
    }
    for (std::size_t i = 0; i < seats_.size(); ++i) {
      const auto action = static_cast<int>(actions[i]);
      // A first throw can win a game before the agent has moved. Its one step then only tells the result.
      const bool plays = !seats_[i].is_over && !(two_ && matches_[i].is_over());
      const Spot spot = spot_in(i);
      illegal[i] = plays && !space_.is_legal(spot, action);
      losses[i] = plays && values_ ? values_->loss(spot, action) : 0;
      rewards[i] = plays && !illegal[i] ? make(i, action) : 0;
      is_over[i] = !seats_[i].is_over;  // Only a game that was in play can end in this step.
      if (seats_[i].is_over) start_one(i, std::nullopt);
    }
    let_opponents_play(decide);
    for (std::size_t i = 0; i < seats_.size(); ++i) {
      is_over[i] = is_over[i] && (illegal[i] || (two_ ? matches_[i].is_over() : solos_[i].is_over()));
      seats_[i].is_over = is_over[i];
      if (two_ && is_over[i]) rewards[i] = two_->share_of_win(matches_[i]);
      if (!two_ && illegal[i]) solos_[i].give_up();
    }
  }

  void write(Cell* rows, bool* legal) const {
    for (std::size_t i = 0; i < seats_.size(); ++i, legal += space_.actions()) {
      const Spot spot = spot_in(i);
      two_ ? two_->write(matches_[i], two_->agent(), rows + i * two_->width())
           : space_.write(spot, rows + i * space_.columns().count);
      space_.write_legal(spot, legal);
      if (seats_[i].is_over) std::fill_n(legal, space_.actions(), false);
    }
  }

 private:
  struct Seat {
    std::uint64_t seed = 0;
    std::uint64_t later_games = 0;
    bool is_over = false;
  };

  [[nodiscard]] Spot spot_in(std::size_t i) const {
    return two_ ? TwoPlayers::spot_of(matches_[i], two_->agent()) : solos_[i].spot();
  }

  void start_one(std::size_t i, std::optional<std::uint64_t> seed) {
    Seat& seat = seats_[i];
    seat = seed ? Seat{*seed} : Seat{seat.seed, seat.later_games + 1};
    const std::uint64_t dice = seed ? *seed : impl::Random(seat.seed, seat.later_games - 1).next();
    if (two_) {
      matches_[i] = two_->start(dice);
    } else {
      solos_[i] = impl::SoloGame(space_, dice);
    }
  }

  // Points are a reward only in a game for one.
  int make(std::size_t i, int action) {
    if (!two_) return solos_[i].make(action);
    two_->make(matches_[i], action);
    return 0;
  }

  // If an opponent fails or is interrupted, no step is taken until the next start.
  void let_opponents_play(nb::handle decide) {
    awaits_agent_ = false;
    if (two_) two_->reply(matches_, decide);
    awaits_agent_ = true;
  }

  const impl::ActionSpace& space_;
  std::vector<Seat> seats_;
  std::vector<impl::SoloGame> solos_;
  std::optional<TwoPlayers> two_;  // With this, the games are the matches.
  std::vector<CardGame> matches_;
  std::optional<impl::ActionValues> values_;
  bool awaits_agent_ = false;
};

using SharedSeats = Guarded<Seats>;

void make_seats(SharedSeats* seats, BatchGame& game, std::size_t count, bool with_losses,
                const TwoPlayers* two) {
  const nb::gil_scoped_release unlocked;
  new (seats) SharedSeats(Seats(game, count, with_losses, two));
}

void start_seats(SharedSeats& seats, const Array<const bool>& chosen, const Seeds& seeds, nb::handle decide) {
  seats->start(span_of(chosen), seeds, decide);
}

void step_seats(SharedSeats& seats, const Array<const std::int64_t>& actions, nb::handle decide,
                const Array<double>& rewards, const Array<bool>& is_over, const Array<bool>& illegal,
                const Array<double>& losses) {
  seats->step(span_of(actions), decide, rewards.data(), is_over.data(), illegal.data(), losses.data());
}

void write_seats(SharedSeats& seats, const Array<Cell>& rows, const Array<bool>& legal) {
  seats->write(rows.data(), legal.data());
}

}  // namespace

void bind_seats(nb::module_& module) {
  using nb::arg;
  nb::class_<TwoPlayers>(module, "TwoPlayers")
      .def(nb::init<const BatchGame&, const Rules&, const std::optional<std::string>&, bool>(), arg(), arg(),
           arg().none(), arg(), nb::keep_alive<1, 2>())
      .def("most_total", &TwoPlayers::most_total);
  nb::class_<SharedSeats>(module, "Seats")
      .def("__init__", &make_seats, arg(), arg(), arg(), arg().none(), nb::keep_alive<1, 2>())
      .def("start", &start_seats, arg(), arg(), arg().none(), Unlocked())
      .def("step", &step_seats, arg(), arg().none(), arg(), arg(), arg(), arg(), Unlocked())
      .def("write", &write_seats, Unlocked());
}

}  // namespace rollwise::python
