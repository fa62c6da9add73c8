#pragma once

#include "analysis/batch/solo_games.hpp"
#include "engine/api/two_players.hpp"

namespace rollwise::impl {

using Seeds = std::vector<std::optional<std::uint64_t>>;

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
      solos_.assign(count, SoloGame(space_, 0));
    }
  }

  [[nodiscard]] int width() const { return two_ ? two_->width() : space_.columns().count; }
  [[nodiscard]] int actions() const { return space_.actions(); }

  // Each chosen seat starts from its new seed, or goes on to its next game if it is given none.
  void start(std::span<const bool> chosen, const Seeds& seeds, const Policy& decide) {
    for (std::size_t i = 0; i < seats_.size(); ++i) {
      if (chosen[i]) start_one(i, i < seeds.size() ? seeds[i] : std::nullopt);
    }
    let_opponents_play(decide);
  }

  // A seat whose game is over ignores its action, and starts the next. An illegal action gives up the game.
  void step(std::span<const std::int64_t> actions, const Policy& decide, double* rewards, bool* is_over,
            bool* illegal, double* losses) {
    if (!awaits_agent_) fail("batch.not-started");
    for (const std::int64_t action : actions) {
      if (action < 0 || action >= space_.actions())
        fail("batch.no-such-action", action, space_.actions() - 1);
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
    const std::uint64_t dice = seed ? *seed : Random(seat.seed, seat.later_games - 1).next();
    if (two_) {
      matches_[i] = two_->start(dice);
    } else {
      solos_[i] = SoloGame(space_, dice);
    }
  }

  // Points are a reward only in a game for one.
  int make(std::size_t i, int action) {
    if (!two_) return solos_[i].make(action);
    two_->make(matches_[i], action);
    return 0;
  }

  // If an opponent fails or is interrupted, no step is taken until the next start.
  void let_opponents_play(const Policy& decide) {
    awaits_agent_ = false;
    if (two_) two_->reply(matches_, decide);
    awaits_agent_ = true;
  }

  const ActionSpace& space_;
  std::vector<Seat> seats_;
  std::vector<SoloGame> solos_;
  std::optional<TwoPlayers> two_;  // With this, the games are the matches.
  std::vector<CardGame> matches_;
  std::optional<ActionValues> values_;
  bool awaits_agent_ = false;
};

}  // namespace rollwise::impl
