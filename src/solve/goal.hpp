#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/rules/card.hpp"

namespace rollwise::impl {

// What a chance of winning assumes, from the most exact down.
enum class Basis : std::uint8_t {
  exact,         // both of two players play to win
  against_mean,  // the player plays to beat the final scores of others who play for the mean
  estimate,      // everyone plays for the mean after this turn, and the distributions are outlines
};

constexpr std::string_view name_of(Basis basis) {
  return std::array{"exact", "against-mean", "estimate"}[static_cast<std::size_t>(basis)];
}

// Gives the least difference between two chances on the basis that tells their moves apart.
constexpr double resolution_of(Basis basis) {
  return basis == Basis::estimate ? 3e-4 : 1e-9;
}

// This is the one rule by which advice, bots and reviews weigh a chance against points: a move is better for
// the goal only if its merit is higher by the resolution, and otherwise points decide. An estimate ripples by
// up to a hundredth of a percent for each point, which is all that shows where a game is as good as won or
// lost. So a move must gain that much for each point that it gives up.
constexpr double merit_of(Basis basis, double chance, double points_lost) {
  return chance - (basis == Basis::estimate ? 1e-4 * points_lost : 0);
}

// What to play for, when not the mean: a target, or else to finish ahead of opponents, sharing a tie.
struct Goal {
  std::optional<int> target;        // finish with at least this
  std::vector<Position> opponents;  // in the order in which they play next
  Basis basis = Basis::against_mean;
  std::optional<double>
      spectrum_seconds;  // An estimate may take so much work. Unless given, it is what people wait for.

  [[nodiscard]] bool is_set() const { return target || !opponents.empty(); }
};

// A game of two, between turns. Each plays for the chance of winning, and a tie counts half.
struct Duel {
  static constexpr std::array<std::string_view, 2> side_names{"player", "opponent"};

  std::array<Position, 2> cards;  // the first is about to throw
  std::optional<int> for_mean;    // one who plays for the mean instead, as the other knows

  [[nodiscard]] int turns_left() const { return cards[0].state.turns_left() + cards[1].state.turns_left(); }
  [[nodiscard]] bool is_one_game() const { return cards[1].state.turns_left() == turns_left() / 2; }
  // Fails with the reason unless the cards can be of one game, in which the first player is about to throw.
  void require_one_game() const;
};

}  // namespace rollwise::impl
