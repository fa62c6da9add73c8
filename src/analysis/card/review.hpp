#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/card/match_review.hpp"
#include "analysis/coach/grade.hpp"
#include "core/game/card_game.hpp"
#include "solve/best/filled_card.hpp"
#include "solve/play/distribution.hpp"

namespace rollwise::impl {

// A review opens with so many of a player's costliest mistakes.
inline constexpr std::size_t mistakes_shown = 3;

// A throw and the decision that followed it, or a whole turn without dice.
struct ReviewStep {
  int turn = 0;  // its place among the game's turns
  int player = 0;
  int round = 0;         // from 1
  int throw_number = 0;  // It counts from 1, and is 0 where only the final dice were noted.
  std::optional<RollId> roll;
  std::optional<double> luck;
  // The change over throws that were not noted, or the worth of being granted a bonus throw.
  double other = 0;
  double expected_after_throw = 0;
  std::optional<Decision> decision;
  double expected = 0;  // after the whole step
  int rolls_left = 0;   // after the throw
  Call call;
  std::optional<WinStep> win;
  Grade grade;  // This is what the decision adds to its player's.
};

// expected = par + luck - errors + other. Luck is unknown if no throw was noted, and errors if no roll was.
struct Account {
  double total = 0;
  double expected = 0;
  double par = 0;
  std::optional<double> luck;
  std::optional<double> errors;
  double other = 0;
};

struct PlayerReview : Account {
  struct Hindsight {
    std::vector<RollId> rolls;
    FilledCard card;
  };

  std::string name;
  Grade grade;
  std::vector<std::size_t> costliest;  // the steps of up to three mistakes, the worst first
  std::optional<Hindsight> hindsight;  // of a full card whose dice were all noted
  std::optional<double> percentile;    // the share of optimal games that the total beats, from 0 to 100
};

struct GameReview {
  std::vector<ReviewStep> steps;
  std::vector<PlayerReview> players;
  std::vector<Message> remarks;
  std::optional<MatchReview> match;
  double error = 0;  // As `Valuation::error`, of the points at the start.
};

// Gives remarks on what looks like a slip in the record, and on rolls that are taken for final dice.
std::vector<Message> remarks_on(const CardGame& game);

// Says how much a review works out beyond the points.
struct ReviewDepth {
  std::optional<Budget> chances;  // Without a budget for them, there are no chances of winning.
  bool gives_reasons = true;      // The first reason of a game waits for a table of the bonus.
  int bots = bots_for_a_grade;    // The grades rest on so many of each level.
};

// Reviews the game as far as it goes. The solver must be for the game's rules.
GameReview review_game(Solver& solver, const CardGame& game, const ReviewDepth& depth = {});
// Gives the steps of a player's mistakes, inaccuracies included, the costliest first.
std::vector<std::size_t> mistakes_of(const GameReview& review, int player);
// Gives each full card its percentile.
void place_totals(GameReview& review, const CardGame& game, const Distribution& optimal_scores);
// Gives the verdict and its reason on a move that is about to be made.
// An announcement alone is judged with the best keep for it.
Decision judge_next_move(Solver& solver, const CardGame& game, Move move);

}  // namespace rollwise::impl
