#include "solve/learn/self_play.hpp"

#include <cmath>

#include "platform/parallel.hpp"

namespace rollwise::impl {
namespace {

// Throws and keeps by the best moves, and gives the dice on which the turn stops.
InHand play_turn_out(const TurnModel& model, const TurnValues& turn, const CardState& state, Random& random) {
  const Hands& hands = model.hands();
  const auto thrown = [&](Dice kept) { return hands.id(random.roll(hands.kind(), kept)); };
  InHand in_hand = model.first_throw(state, thrown({}));
  for (Move move = turn.best_move(in_hand); move.keep; move = turn.best_move(in_hand)) {
    const Dice kept = move.keep.value_or(Dice());
    in_hand = {thrown(kept), in_hand.rolls_left - 1, model.after_throw(move.call_from(in_hand.call), kept)};
  }
  return in_hand;
}

// Gives the best box after each has been misjudged by up to so many points.
Fill stray(const TurnModel& model, const TurnValues& turn, const CardState& state, InHand in_hand,
           double noise, Random& random) {
  constexpr int steps = 1000;
  Fill chosen;
  double best = no_value;
  for (const Move& move : model.moves(state, in_hand, {})) {
    const double seen = turn.ending_value(in_hand, move.fill.box) + noise * random.below(steps) / steps;
    if (seen > best) chosen = move.fill;
    best = std::max(best, seen);
  }
  return chosen;
}

}  // namespace

std::vector<Lesson> play_to_learn(const TurnModel& model, const Network& network, TurnValues& turn,
                                  Random random) {
  // A lesson takes in the surprises of the later turns, each this much less than the one before.
  constexpr double fading = 0.5;
  // Near rivals of the best box must be tried to be judged, and people reach cards that good play never does.
  constexpr int one_in_to_stray = 3;
  constexpr int one_in_to_blunder = 20;
  constexpr double noise_share = 0.25;
  std::vector<Lesson> lessons;
  std::vector<bool> has_strayed;
  for (CardState state = model.start(); !state.is_full();) {
    turn.compute(network, {state}, model.rerolls(state));
    const double expected = turn.before_throwing();
    lessons.push_back(
        {state, static_cast<float>(expected), static_cast<float>(expected - network.value({state}))});
    const InHand in_hand = play_turn_out(model, turn, state, random);
    const Fill best = turn.best_fill(in_hand);
    const double noise = network.features().unit() * (random.below(one_in_to_blunder) == 0 ? 4 : noise_share);
    const Fill fill =
        random.below(one_in_to_stray) == 0 ? stray(model, turn, state, in_hand, noise, random) : best;
    has_strayed.push_back(fill != best);
    state = model.after(state, fill);
  }
  // What follows another move says nothing of the best one.
  double later = 0;
  for (std::size_t round = lessons.size(); round-- > 0;) {
    later = has_strayed[round] ? 0 : fading * later;
    lessons[round].to_come += static_cast<float>(later);
    later += lessons[round].surprise;
  }
  return lessons;
}

Strength measure_strength(const TurnModel& model, const Network& network, const Position& start, int games,
                          const Job& job) {
  std::vector<TurnValues> turns(job.threads, TurnValues(model));
  std::vector<double> totals(games);
  parallel_for(games, job.threads, [&](std::size_t game, int worker) {
    if (worker == 0) job.report("task.simulating", static_cast<double>(game) / games);
    // Training takes the streams of its seed from 0 up.
    Random random(0, ~std::uint64_t{game});
    double total = start.banked;
    CardState state = start.state;
    for (TurnValues& turn = turns[worker]; !state.is_full();) {
      turn.compute(network, {state}, model.rerolls(state));
      total += turn.before_throwing();
      state = model.after(state, turn.best_fill(play_turn_out(model, turn, state, random)));
      total -= network.value({state});
    }
    totals[game] = total;
  });
  Strength strength;
  for (const double total : totals) strength.mean += total / games;
  double squares = 0;
  for (const double total : totals) squares += (total - strength.mean) * (total - strength.mean);
  constexpr double errors_in_95 = 1.96;
  strength.margin = errors_in_95 * std::sqrt(squares / (games - 1) / games);
  return strength;
}

}  // namespace rollwise::impl
