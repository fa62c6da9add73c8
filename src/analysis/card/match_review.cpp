#include "analysis/card/match_review.hpp"

#include <algorithm>

#include "analysis/card/review.hpp"
#include "analysis/card/win_turn.hpp"

namespace rollwise::impl {
namespace {

using Cause = MatchReview::Moment::Cause;

class MatchReviewer {
 public:
  MatchReviewer(const CardGame& game, std::span<ReviewStep> steps) : game_(game), steps_(steps) {
    review_.players.resize(game.player_count());
    review_.winners = game.winners();
  }

  MatchReview run(Solver& solver, const std::optional<Budget>& budget) {
    if (!budget || game_.header().is_out_of_order) return review_;
    CardGame replay(game_.header());
    const std::vector<CardMove> moves = game_.moves();
    auto move = moves.begin();
    std::optional<WinTurn> turn;
    for (std::size_t index = 0; index < steps_.size(); ++index) {
      if (index == 0 || steps_[index].turn != steps_[index - 1].turn) {
        solver.job().report("task.reviewing",
                            static_cast<double>(index) / static_cast<double>(steps_.size()));
        while (replay.finished_turns() < steps_[index].turn || std::holds_alternative<TableMove>(*move))
          replay.play(*move++);
        turn.reset();
        if (const auto goal = goal_to_win(solver, replay, *budget)) {
          chance_ = turn.emplace(solver, replay, *goal).before_throwing();
          if (review_.start.empty()) review_.start = turn->everyone(chance_);
        }
      }
      if (turn) follow(*turn, index);
    }
    if (!review_.winners.empty() && !steps_.empty() && steps_.back().win)
      steps_.back().win->chances = shares_of_win(game_);
    return review_;
  }

 private:
  void follow(const WinTurn& turn, std::size_t index) {
    ReviewStep& step = steps_[index];
    WinStep& win = step.win.emplace(WinStep{turn.basis()});
    MatchReview::Swings& swings = review_.players[step.player];
    const auto move_to = [&](double chance, Cause cause) {
      note_swing(turn, {index, cause, chance_, chance});
      return chance - std::exchange(chance_, chance);
    };
    const auto holding = [&](InHand hand, bool is_first) {
      return step.throw_number == 0 ? turn.stopping(hand) : turn.holding(hand, is_first);
    };
    if (step.roll) {
      const double change =
          move_to(holding({*step.roll, step.rolls_left, step.call}, step.throw_number == 1), Cause::dice);
      if (step.luck) swings.luck = swings.luck.value_or(0) + win.luck.emplace(change);
    } else {
      move_to(turn.after({.fill = game_.turns()[step.turn].fill.value_or(Fill())}, {}), Cause::turn);
    }
    if (auto& decision = step.decision) {
      chance_ = holding(decision->in_hand, false);  // which a granted throw raises
      win.error = std::max(0.0, -move_to(turn.after(decision->made, decision->in_hand), Cause::move));
      swings.errors = swings.errors.value_or(0) + win.error;
      turn.reconsider(*decision);
    }
    win.chances = turn.everyone(chance_);
  }

  // The moment comes in the mover's chances, and is kept in the winner's. A turning point is a large rise
  // that makes the winner the clear favourite, and it stands only while they stay the favourite.
  void note_swing(const WinTurn& turn, MatchReview::Moment moment) {
    constexpr double least_rise = 0.25;
    constexpr double clear_favourite = 2.0 / 3;
    if (review_.winners.size() != 1) return;
    for (double* chance : {&moment.before, &moment.after})
      *chance = turn.everyone(*chance)[review_.winners[0]];
    auto& known = review_.deciding;
    if (std::min(moment.before, moment.after) < 0.5) known.reset();
    if (moment.after >= clear_favourite &&
        moment.after - moment.before >= (known ? known->after - known->before : least_rise))
      known = moment;
  }

  const CardGame& game_;
  std::span<ReviewStep> steps_;
  MatchReview review_;
  double chance_ = 0;  // of the player to move
};

}  // namespace

// One card can be quicker to solve than another, so a basis counts from where no later step falls below it.
std::vector<Stretch> stretches_of(std::span<const ReviewStep> steps) {
  std::vector<Stretch> stretches;
  for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
    const std::optional<WinStep>& win = step->win;
    if (!win) continue;
    if (stretches.empty() || win->basis > stretches.back().basis)
      stretches.push_back({step->round, win->basis});
    stretches.back().round = step->round;
  }
  std::reverse(stretches.begin(), stretches.end());
  return stretches;
}

MatchReview review_match(Solver& solver, const CardGame& game, std::span<ReviewStep> steps,
                         const std::optional<Budget>& budget) {
  return MatchReviewer(game, steps).run(solver, budget);
}

}  // namespace rollwise::impl
