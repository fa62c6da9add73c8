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
