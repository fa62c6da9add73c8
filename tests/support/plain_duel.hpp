#pragma once

#include <map>
#include <memory>
#include <optional>
#include <tuple>

#include "support/plain_solver.hpp"

namespace rollwise::impl::testing {

// A game of two by recursion over both whole cards. It knows no leads, classes or plies.
class PlainDuel {
 public:
  using State = PlainSolver::State;

  // The seat `for_mean`, if any, plays for the mean.
  explicit PlainDuel(const PlainGame& game, std::optional<int> for_mean = std::nullopt)
      : game_(game), for_mean_(for_mean), means_(game, [](int score) { return score; }) {}

  // Of `mover`, who sits at `seat` and is about to throw.
  double chance(const State& mover, const State& waiting, int seat = 0) {
    if (std::count(mover.card.begin(), mover.card.end(), std::nullopt) > 0)
      return after_keep(mover, waiting, seat, {}, 0);
    const int lead = game_.total(mover.card) + mover.extras - game_.total(waiting.card) - waiting.extras;
    return lead == 0 ? 0.5 : static_cast<double>(lead > 0);
  }

  double after(const State& mover, const State& waiting, int seat, const PlainSolver::Choice& choice,
               int made) {
    return choice.fill ? 1 - chance(waiting, mover.after(*choice.fill), 1 - seat)
                       : after_keep(mover, waiting, seat, choice.keep.value_or(Faces()), made);
  }

  std::vector<PlainSolver::Choice> choices(const State& mover, const Faces& roll, int made) {
    return means_.choices(mover, roll, made);
  }

 private:
  double after_keep(const State& mover, const State& waiting, int seat, const Faces& kept, int made) {
    const std::tuple key{mover, waiting, seat, kept, made};
    if (const auto known = known_.find(key); known != known_.end()) return known->second;
    double mean = 0;
    for (const auto& [roll, share] : means_.throw_the_rest(kept)) {
      double best = made == 0 && game_.wins_at_once(roll) ? 1 : 0;
      for (const auto& choice : seat == for_mean_ ? std::vector{means_.best_choice(mover, roll, made + 1)}
                                                  : choices(mover, roll, made + 1))
        best = std::max(best, after(mover, waiting, seat, choice, made + 1));
      mean += share * best;
    }
    return known_[key] = mean;
  }

  PlainGame game_;
  std::optional<int> for_mean_;
  PlainSolver means_;
  std::map<std::tuple<State, State, int, Faces, int>, double> known_;
};

}  // namespace rollwise::impl::testing
