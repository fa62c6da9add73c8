#include "analysis/card/review.hpp"

#include <algorithm>

#include "analysis/card/win_turn.hpp"
#include "analysis/coach/bot_panel.hpp"
#include "core/game/fair_play.hpp"
#include "platform/sorting.hpp"
#include "solve/best/best_card.hpp"
#include "solve/best/by_states.hpp"

namespace rollwise::impl {
namespace {

// A player whose record shows no keep at all has probably written down only the final dice. Seeded games and
// bots are exempt, since the program records all their throws.
bool shows_no_reroll(const CardGame& game, int player) {
  if (game.rules().throws() == 1 || game.header().seed || game.is_bot(player)) return false;
  // Anybody may stop at once on a full house or a straight, but not turn after turn.
  constexpr int most_lucky_turns = 2;
  int lucky_turns = 0;
  bool stops_on_less = false;
  for (const Turn& turn : game.turns()) {
    if (turn.player != player) continue;
    if (!turn.keeps.empty() || (turn.announced && !turn.is_final_only)) return false;
    if (turn.rolls.empty() || !turn.fill || turn.is_final_only) continue;
    const Box::Scoring scoring = game.rules().boxes()[turn.fill->box].scoring;
    const bool is_made =
        turn.fill->points > 0 && (scoring == Box::Scoring::fixed || scoring == Box::Scoring::by_pattern);
    lucky_turns += is_made ? 1 : 0;
    stops_on_less = stops_on_less || !is_made;
  }
  return stops_on_less || lucky_turns > most_lucky_turns;
}

// Final dice alone do not show what was announced. A box of that column is taken to have been, and so to have
// left no choice.
Call call_behind(const CardRules& rules, const Turn& turn) {
  if (turn.stopped_on == 1 && !turn.announced) return Call::first_throw();
  if (turn.fill && rules.needs_call(turn.fill->box)) return Call::announced(turn.fill->box);
  if (turn.announced) return Call::announced(*turn.announced);
  return {rules.must_announce(turn.before) ? Call::Status::by_hand : Call::Status::passed};
}

// Plays the game again, step by step, and follows each player's expected final score.
class Reviewer {
 public:
  Reviewer(Solver& solver, const CardGame& game, const ReviewDepth& depth)
      : solver_(solver), game_(game), depth_(depth), replay_(game.header()), values_(solver.model()) {}

  GameReview run() {
    const Position start{game_.rules().empty_card()};
    const double par = solver_.expected(start);
    review_.error = solver_.points(start.state)->error();
    for (int player = 0; player < game_.player_count(); ++player) {
      review_.players.push_back(
          {{.total = static_cast<double>(game_.card(player).total()), .expected = par, .par = par},
           game_.name(player)});
    }
    game_.for_each_entry(
        [&](int number) {
          const Turn& turn = game_.turns()[number];
          turn.rolls.empty() ? follow_points(turn) : follow_dice(turn);
        },
        [&](const TableMove& move) { replay_.play(move); });
    review_.remarks = remarks_on(game_);
    if (depth_.chances && game_.player_count() > 1) follow_match(*depth_.chances);
    for (ReviewStep& step : review_.steps) {
      if (!step.decision) continue;
      if (depth_.gives_reasons) explain(solver_, *step.decision);
      // Points that were given up for the win, or that an estimate cannot be sure of, do not count against
      // the player.
      if (step.decision->loss >= inaccuracy_loss && step.decision->verdict < Verdict::inaccuracy)
        step.grade.lost = 0;
      review_.players[step.player].grade += step.grade;
    }
    for (int player = 0; player < game_.player_count(); ++player) {
      std::vector<std::size_t>& costliest = review_.players[player].costliest = mistakes_of(review_, player);
      costliest.resize(std::min(costliest.size(), mistakes_shown));
      find_hindsight(player);
    }
    return std::move(review_);
  }

 private:
  [[nodiscard]] ReviewStep next_step() const {
    return {replay_.finished_turns(), replay_.player_to_move(), replay_.round()};
  }

  // Chances that do not fit in memory are refused by name, and the review in points stands without them.
  void follow_match(const Budget& budget) {
    std::vector<ReviewStep> steps = review_.steps;
    try {
      review_.match = review_match(solver_, game_, steps, budget);
      review_.steps = std::move(steps);
    } catch (const TooLarge& error) {
      review_.match = review_match(solver_, game_, review_.steps, std::nullopt);
      review_.remarks.emplace_back("match.no-chances", error.message());
    }
  }

  void follow_points(const Turn& turn) {
    ReviewStep step = next_step();
    replay_.enter_points(turn.fill.value_or(Fill()), turn.stopped_on);
    step.expected = step.expected_after_throw = solver_.expected(replay_.card(turn.player).position());
    step.other = step.expected - review_.players[turn.player].expected;
    add(step);
  }

  void follow_dice(const Turn& turn) {
    const Position position = replay_.card(turn.player).position();
    const auto means = solver_.points(position.state);
    values_.compute(*means, position, longest_turn(game_.rules(), position.state));
    const bool is_final = turn.is_final_only || (turn.fill && shows_no_reroll(game_, turn.player));
    const auto best_move = [&](InHand hand) { return values_.best_move(hand, is_final); };
    BotPanel panel(solver_, means, position, depth_.bots);
    const auto best_value = [&](InHand hand) { return values_.value(best_move(hand), hand); };
    for (std::size_t i = 0; i < turn.rolls.size(); ++i) {
      ReviewStep step = next_step();
      // Where the throw on which a turn stops counts, the card was scored as the record stands.
      replay_.play(Throw{turn.rolls[i], game_.rules().counts_throws() ? turn.is_final_only : is_final,
                         turn.stopped_on});
      step.throw_number = is_final ? 0 : replay_.throws_made();
      step.roll = turn.rolls[i];
      step.rolls_left = replay_.rolls_left();
      step.call = is_final ? call_behind(game_.rules(), turn) : replay_.call();
      step.expected = step.expected_after_throw = best_value({turn.rolls[i], step.rolls_left, step.call});
      (is_final ? step.other : step.luck.emplace()) = step.expected - review_.players[turn.player].expected;
      if (const std::optional<Move> made = turn.decision(i)) {
        const Move& move = *made;
        const InHand hand{turn.rolls[i], hand_for(replay_, move).rolls_left, step.call};
        if (hand.rolls_left > replay_.rolls_left()) step.other = best_value(hand) - step.expected;
        step.decision = judge_move(values_, {position, hand, move, best_move(hand)});
        step.grade = grade_of(*step.decision, panel, is_final);
        step.expected = values_.value(move, hand);
        replay_.make(move);
      }
      add(step);
    }
  }

  Grade grade_of(const Decision& decision, BotPanel& panel, bool must_stop) const {
    const InHand hand = decision.in_hand;
    const auto loss_of = [&](const Move& move) {
      return values_.value(decision.best, hand) - values_.value(move, hand);
    };
    const auto is_real_loss = [&](const Move& move) {
      return !(must_stop && move.keep) && loss_of(move) >= inaccuracy_loss;
    };
    const std::vector<Move> moves = solver_.model().legal_moves(decision.position.state, hand);
    if (std::none_of(moves.begin(), moves.end(), is_real_loss)) return {};
    Grade grade{1, decision.loss};
    for (const Level level : weak_levels) {
      for (const Move& move : panel.moves(level, hand, must_stop))
        grade.lost_by_bots[static_cast<std::size_t>(level)] += std::max(loss_of(move), 0.0) / depth_.bots;
    }
    return grade;
  }

  void add(const ReviewStep& step) {
    PlayerReview& player = review_.players[step.player];
    player.expected = step.expected;
    if (step.luck) player.luck = player.luck.value_or(0) + *step.luck;
    player.other += step.other;
    if (step.roll) player.errors = player.errors.value_or(0) + (step.decision ? step.decision->loss : 0);
    review_.steps.push_back(step);
  }

  void find_hindsight(int player) {
    const CardRules& rules = game_.rules();
    std::vector<RollId> rolls;
    std::vector<int> rolls_left;
    for (const Turn& turn : game_.turns()) {
      if (turn.player != player || !turn.fill || turn.rolls.empty()) continue;
      rolls.push_back(turn.rolls.back());
      rolls_left.push_back(rules.throws(turn.before) - turn.throws_made(rules));
    }
    if (std::ssize(rolls) == rules.box_count() && has_best_card(rules))
      review_.players[player].hindsight = {rolls, solve_best_card(rules, rolls, rolls_left)};
  }

  Solver& solver_;
  const CardGame& game_;
  ReviewDepth depth_;
  CardGame replay_;
  TurnValues values_;
  GameReview review_;
};

}  // namespace

std::vector<Message> remarks_on(const CardGame& game) {
  std::vector<Message> remarks;
  if (const auto check = check_dice(game); check && check->verdict == DiceCheck::Verdict::unfair)
    remarks.push_back(check->text);
  for (const Turn& turn : game.turns()) {
    if (const Message remark = game.remark_on(turn))
      remarks.emplace_back("stats.of-card", game.name(turn.player), remark);
  }
  std::vector<std::string> names;
  for (int player = 0; player < game.player_count(); ++player) {
    if (shows_no_reroll(game, player)) names.push_back(game.name(player));
  }
  if (const Message remark("match.no-keeps"); !names.empty())
    remarks.push_back(std::ssize(names) == game.player_count() ? remark
                                                               : Message("stats.of-card", names, remark));
  return remarks;
}

GameReview review_game(Solver& solver, const CardGame& game, const ReviewDepth& depth) {
  return Reviewer(solver, game, depth).run();
}

std::vector<std::size_t> mistakes_of(const GameReview& review, int player) {
  std::vector<std::size_t> steps;
  for (std::size_t index = 0; const ReviewStep& step : review.steps) {
    if (step.player == player && step.decision && step.decision->verdict >= Verdict::inaccuracy)
      steps.push_back(index);
    ++index;
  }
  sort_by_key(steps, [&](std::size_t index) {
    const std::optional<Decision>& decision = review.steps[index].decision;
    return decision ? -decision->loss : 0;
  });
  return steps;
}

void place_totals(GameReview& review, const CardGame& game, const Distribution& optimal_scores) {
  for (int player = 0; player < game.player_count(); ++player) {
    const Card& card = game.card(player);
    if (card.is_full())
      review.players[player].percentile = 100 * optimal_scores.share_beaten_by(card.total());
  }
}

Decision judge_next_move(Solver& solver, const CardGame& game, Move move) {
  const Position& position = game.card(game.player_to_move()).position();
  InHand hand = hand_for(game, move);
  const bool is_final = game.turns().back().is_final_only;
  if (is_final) {
    Turn ended = game.turns().back();
    ended.fill = move.fill;
    hand.call = call_behind(game.rules(), ended);
  }
  const auto means = solver.points(position.state);
  TurnValues values(solver.model());
  values.compute(*means, position, hand.rolls_left);
  if (move.announce && !move.keep) {
    // Scoring at once is one way to go on from an announcement.
    InHand announced = hand;
    announced.call = Call::announced(*move.announce);
    move = values.best_move(announced);
    if (move.keep) move.announce = announced.call.box;
  }
  const Move best = values.best_move(hand, is_final);
  Decision decision = judge_move(values, {position, hand, move, best});
  const auto goal =
      decision.verdict < Verdict::mistake ? std::nullopt : goal_to_win(solver, game, Budget::of_people());
  if (goal) WinTurn(solver, game, *goal).reconsider(decision);
  explain(solver, decision);
  return decision;
}

}  // namespace rollwise::impl
