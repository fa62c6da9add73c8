#include "analysis/card/win_turn.hpp"

#include <algorithm>
#include <numeric>

namespace rollwise::impl {

namespace {

// Gives the player to move, and then the others who have not left, in the order in which they play.
std::vector<int> seats_in_turn(const CardGame& game) {
  std::vector<int> seats;
  for (int next = 0; next < game.player_count(); ++next) {
    const int seat = (game.player_to_move() + next) % game.player_count();
    if (next == 0 || !game.has_left(seat)) seats.push_back(seat);
  }
  return seats;
}

}  // namespace

std::vector<Position> opponents_in(const CardGame& game) {
  std::vector<Position> opponents;
  for (const int seat : seats_in_turn(game)) {
    if (seat != game.player_to_move()) opponents.push_back(game.card(seat).position());
  }
  return opponents;
}

std::optional<Goal> goal_to_win(Solver& solver, const CardGame& game, const Budget& budget) {
  return solver.winning().goal_within(game.card(game.player_to_move()).position(), opponents_in(game),
                                      budget);
}

WinTurn::WinTurn(Solver& solver, const CardGame& game, Goal goal)
    : solver_(solver),
      players_(game.player_count()),
      seats_(seats_in_turn(game)),
      position_(game.card(seats_[0]).position()),
      goal_(std::move(goal)),
      values_(solver.model()),
      shares_(goal_.opponents.size(), 1) {
  for (std::size_t other = 0; shares_.size() > 1 && other < shares_.size(); ++other) {
    // The chance that the mover loses is split among the opponents by each one's chance of winning. A slight
    // term that leaves the mover out keeps the split defined when all those chances are 0.
    Goal theirs = goal_;
    theirs.opponents.erase(theirs.opponents.begin() + static_cast<std::ptrdiff_t>(other));
    const Distribution scores = solver.winning().final_scores(goal_.opponents[other], goal_);
    constexpr double slight = 1e-9;
    shares_[other] = slight * solver.winning().payoff(theirs).mean_over(scores);
    theirs.opponents.push_back(position_);
    shares_[other] += solver.winning().payoff(theirs).mean_over(scores);
  }
  valuation_ = solver.chances(position_, goal_);
  values_.compute(*valuation_, position_, longest_turn(solver.rules(), position_.state));
}

double WinTurn::before_throwing() const {
  const Hands& hands = solver_.rules().hands();
  double chance = 0;
  for (int roll = 0; roll < hands.roll_count(); ++roll)
    chance += hands.chance(roll) * holding(solver_.model().first_throw(position_.state, roll), true);
  return chance;
}

double WinTurn::holding(InHand in_hand, bool is_first) const {
  if (is_first && solver_.model().wins_at_once(in_hand.roll)) return 1;
  double best = 0;
  for (const Move& move : solver_.model().legal_moves(position_.state, in_hand))
    best = std::max(best, after(move, in_hand));
  return best;
}

std::vector<double> WinTurn::everyone(double own) const {
  own = std::min(own, 1.0);
  const double sum = std::accumulate(shares_.begin(), shares_.end(), 0.0);
  std::vector<double> chances(players_);
  chances[seats_[0]] = own;
  for (std::size_t other = 0; other < shares_.size(); ++other)
    chances[seats_[other + 1]] = (1 - own) * shares_[other] / sum;
  return chances;
}

double WinTurn::worth_of_a_point() const {
  const Payoff payoff = solver_.winning().payoff(goal_);
  const Distribution scores = solver_.winning().final_scores(position_, goal_);
  return payoff.mean_over({scores.first() + 1, scores.chances()}) - payoff.mean_over(scores);
}

void WinTurn::reconsider(Decision& decision) const {
  // A smaller gain excuses nothing. An estimate is off by half a percent on average, as docs/method.md shows.
  const double least_gain = basis() == Basis::estimate ? 0.005 : 0.001;
  const InHand hand = decision.in_hand;
  const int left = hand.rolls_left;
  const auto is_for_the_win = [&](const TurnValues& values) {
    const std::array chances{values.value(decision.made, hand), values.value(decision.best, hand)};
    if (merit_of(basis(), chances[0], decision.loss) <= chances[1] + least_gain) return false;
    TurnValues points(solver_.model());
    const auto means = solver_.points(position_.state);
    points.compute(*means, position_, left);
    decision.verdict = Verdict::for_the_win;
    decision.stakes = stakes_of(solver_, goal_, points.value(decision.made, hand), chances);
    return true;
  };
  if (decision.loss == 0 || is_for_the_win(values_) || decision.verdict < Verdict::inaccuracy) return;
  // Where the game is as good as lost, there is only the score to play for.
  constexpr double as_good_as_none = 0.01;
  const double chance = after(decision.best, hand);
  if (chance < as_good_as_none) return;
  const double cost = chance - after(decision.made, hand);
  // A sliver of an exact chance earns no praise, but the advice to win may have called for it.
  if (basis() != Basis::estimate && cost < -resolution_of(basis())) {
    decision.verdict = Verdict::good;
    return;
  }
  if (basis() == Basis::exact) {
    // The player may have been advised with `--for-mean opponent`.
    const auto chances = solver_.chances(position_, {.opponents = goal_.opponents});
    TurnValues values(solver_.model());
    values.compute(*chances, position_, left);
    is_for_the_win(values);
    return;
  }
  // A mistake counts only as an inaccuracy if it costs under 40% of the chance that so many points are
  // usually worth, since a more exact basis might reverse it. An estimate gets the benefit of its own noise.
  constexpr double share_in_doubt = 0.4;
  const double noise = basis() == Basis::estimate ? resolution_of(basis()) : -resolution_of(basis());
  if (1 - chance >= as_good_as_none && cost < share_in_doubt * decision.loss * worth_of_a_point() + noise)
    decision.verdict = Verdict::inaccuracy;
}

std::vector<double> shares_of_win(const CardGame& game) {
  const std::vector<int> winners = game.leaders();
  std::vector<double> shares(game.player_count());
  for (const int winner : winners) shares[winner] = 1.0 / static_cast<double>(winners.size());
  return shares;
}

std::optional<Standing> standing_of(Solver& solver, const CardGame& game) {
  if (game.player_count() == 1 || game.was_ended()) return std::nullopt;
  if (game.phase() == CardGame::Phase::over) return Standing{Basis::exact, shares_of_win(game)};
  const auto goal = goal_to_win(solver, game, Budget::of_people());
  if (!goal) return std::nullopt;
  const WinTurn turn(solver, game, *goal);
  if (game.phase() == CardGame::Phase::first_throw)
    return Standing{turn.basis(), turn.everyone(turn.before_throwing())};
  const Move keep{.keep = game.kept()};
  const double own = game.phase() == CardGame::Phase::decision ? turn.holding(game.in_hand(), false)
                                                               : turn.after(keep, hand_for(game, keep));
  return Standing{turn.basis(), turn.everyone(own)};
}

}  // namespace rollwise::impl
