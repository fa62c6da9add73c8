#pragma once

#include <functional>
#include <map>
#include <tuple>
#include <utility>

#include "support/plain_game.hpp"

namespace rollwise::impl::testing {

// Optimal play by recursion over whole cards and every throw of every die: slow, and plainly right.
class PlainSolver {
 public:
  struct State {
    PlainCard card;
    int extras = 0;
    int saved = 0;

    friend auto operator<=>(const State&, const State&) = default;
    [[nodiscard]] State after(Fill fill) const;
  };

  // Exactly one is set.
  struct Choice {
    std::optional<Faces> keep;
    std::optional<Fill> fill;
    double value = 0;
  };

  using Scores = std::map<int, double>;

  // Maximizes the mean of `payoff(final score)`.
  PlainSolver(PlainGame game, std::function<double(int)> payoff)
      : game_(std::move(game)), payoff_(std::move(payoff)) {}

  // Adds so much to the payoff of a card that has earned any bonus. Call it before anything else.
  void pay_for_bonus(double added) { for_bonus_ = added; }

  double value(const State& state);
  // After `made` throws of the turn, in the order that breaks ties.
  std::vector<Choice> choices(const State& state, const Faces& roll, int made);
  Choice best_choice(const State& state, const Faces& roll, int made);
  const Scores& scores(const State& state) { return scores_after_keep(state, {}, 0); }
  // The chance of each way that the turn ends, after keeping those dice.
  std::vector<std::pair<Fill, double>> endings(const State& state, const Faces& kept, int made);
  const std::map<Faces, double>& throw_the_rest(const Faces& kept);

 private:
  using Key = std::tuple<State, Faces, int>;

  double keep_value(const State& state, const Faces& kept, int made);
  const Scores& scores_after_keep(const State& state, const Faces& kept, int made);

  PlainGame game_;
  std::function<double(int)> payoff_;
  double for_bonus_ = 0;
  std::map<Faces, std::map<Faces, double>> throws_;
  std::map<Key, Choice> best_;
  std::map<Key, double> values_;
  std::map<Key, Scores> scores_;
};

}  // namespace rollwise::impl::testing
