#pragma once

#include <cstdint>
#include <span>

#include "analysis/batch/action_values.hpp"
#include "core/dice/random.hpp"
#include "platform/job.hpp"

namespace rollwise::impl {

// A game for one that keeps no history, and throws what a `Match` with its seed would.
class SoloGame {
 public:
  SoloGame(const ActionSpace& space, std::uint64_t seed);

  [[nodiscard]] const Spot& spot() const { return spot_; }
  [[nodiscard]] bool is_over() const { return spot_.state.columns[0].open == 0; }

  // Makes a legal action and the throw that follows it, and returns the points gained.
  int make(int action);
  void give_up() { spot_.state.columns[0].open = 0; }

 private:
  void throw_rest(HandId kept);

  const ActionSpace* space_;
  std::uint64_t seed_;
  Spot spot_;
};

// Games side by side, each in a seat of its own. A seat's first game has the seat's seed, and its later ones
// are those that `simulate` plays for that seed.
class SoloGames {
 public:
  // What a step did, by seat.
  struct Outcome {
    double* gains;
    bool* is_over;
    bool* was_illegal;  // which gives up the game
    double* losses;     // if there is a valuation
  };

  // `valuation` may be null.
  SoloGames(const ActionSpace& space, std::span<const std::uint64_t> seeds, const Valuation* valuation);

  [[nodiscard]] std::size_t size() const { return seats_.size(); }
  void start_next_games();
  // A seat whose game is over ignores its action, and starts the next. Fails, and changes nothing, for a
  // number that is no action.
  void step(std::span<const std::int64_t> actions, const Outcome& outcome);
  void write(Cell* rows, bool* legal) const;

 private:
  struct Seat {
    SoloGame game;
    std::uint64_t seed;
    std::uint64_t games_finished = 0;
  };

  void start_next(Seat& seat) const;

  const ActionSpace& space_;
  std::vector<Seat> seats_;
  std::optional<ActionValues> values_;
};

// The arrays that take one entry for each spot, in the order played.
struct Labels {
  std::size_t count;
  Cell* rows;
  double* values;  // of every action
  std::int64_t* actions;
};

// Plays the games that `simulate` does for the seed. Each action is the best, or with the chance `noise` any
// that is legal.
void label_play(const ActionSpace& space, const Valuation& valuation, std::uint64_t seed, double noise,
                const Labels& labels, const Job& job);

}  // namespace rollwise::impl
