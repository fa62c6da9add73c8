#include "analysis/card/autoplay.hpp"

#include <utility>

#include "core/dice/random.hpp"
#include "core/game/ways.hpp"

namespace rollwise::impl {

using Phase = CardGame::Phase;

int throw_stream(int finished_turns, int throws_made) {
  // Saved throws can make a turn longer than its share of the streams. Those throws lie past every turn's
  // share.
  constexpr int all_shares = max_card_players * max_boxes * max_throws_in_turn;
  return throws_made / max_throws_in_turn * all_shares + finished_turns * max_throws_in_turn +
         throws_made % max_throws_in_turn;
}

RollId seeded_throw(const Hands& hands, std::uint64_t seed, int finished_turns, int throws_made,
                    HandId kept) {
  Random random(seed, throw_stream(finished_turns, throws_made));
  while (kept >= hands.roll_count()) kept = hands.with(kept, random.face(hands.kind().sides));
  return kept;
}

RollId seeded_throw(const CardGame& game) {
  const Hands& hands = game.rules().hands();
  if (const FairDice* fair = game.header().dice_with_secret())
    return hands.id(fair->dice_of(game.all_throws() + 1).roll(hands.kind(), game.kept()));
  return seeded_throw(hands, game.header().dice_seed(), game.past_turns(), game.throws_made(),
                      hands.id(game.kept()));
}

Move Bot::choose(const Position& position, InHand in_hand, bool must_stop) {
  PreparedTurn& turn = position.state == model_->start() ? first_turn_ : later_turn_;
  // A throw that was granted beyond the rules needs one level more than the turn has.
  const int rerolls = model_->rerolls(position.state);
  if (std::exchange(turn.position, position) != position || in_hand.rolls_left > rerolls)
    turn.values.compute(*valuation_, position, std::max(rerolls, in_hand.rolls_left));
  const Move best = turn.values.best_move(in_hand, must_stop);
  if (haste_ == 0 || !best.keep) return best;
  const Move stop{.fill = turn.values.best_fill(in_hand)};
  const double gain = turn.values.value(best, in_hand) - turn.values.value(stop, in_hand);
  return gain < haste_ * (model_->own_gain(stop.fill) - stop.fill.extra) ? stop : best;
}

CardMove as_meant(const CardGame& game, CardMove move) {
  if (game.phase() == Phase::over) return move;
  if (auto* thrown = std::get_if<Throw>(&move); thrown != nullptr && !thrown->roll && game.header().seed)
    thrown->roll = seeded_throw(game);
  auto* entered = std::get_if<Entered>(&move);
  if (entered != nullptr && entered->points && !entered->extra && game.phase() == Phase::first_throw)
    entered->extra =
        extra_with(game.rules(), game.card(game.player_to_move()).state(), entered->box, *entered->points)
            .least;
  return move;
}

bool awaits_person(const CardGame& game) {
  if (game.phase() == Phase::over || game.is_bot(game.player_to_move())) return false;
  return game.phase() == Phase::decision || !game.header().seed;
}

}  // namespace rollwise::impl
