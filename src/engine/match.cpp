#include "engine/match.hpp"

#include <algorithm>

#include "analysis/card/autoplay.hpp"
#include "analysis/card/win_turn.hpp"
#include "core/game/ways.hpp"
#include "engine/solvers.hpp"
#include "formats/records/ladder_record.hpp"
#include "formats/records/typed_moves.hpp"
#include "formats/words/card_words.hpp"

namespace rollwise::impl {

namespace {

using CardPhase = CardGame::Phase;

bool is_entered(const CardMove& move) {
  return std::holds_alternative<Entered>(move);
}

Move last_decision(const CardGame& game) {
  const Turn& turn = game.turns().back();
  return turn.decision(turn.rolls.size() - 1).value_or(Move{.announce = turn.announced});
}

void play_for_person(CardGame& game, const CardMove& move) {
  require_own_dice(game, move, Action::move);
  game.play(as_meant(game, move));
}

// Gives a remark if the turn was entered by points that may have come with an extra.
Message offer_of_extra(const CardGame& game, const Turn& turn) {
  if (!turn.fill || !turn.rolls.empty() || turn.fill->extra > 0) return {};
  const ExtraRange extra = extra_with(game.rules(), turn.before, turn.fill->box, turn.fill->points);
  return extra.most > extra.least ? Message("mend.may-have-extra", extra.most) : Message();
}

}  // namespace

void require_own_dice(const CardGame& game, const CardMove& move, Action action) {
  if (!game.header().seed || game.phase() == CardPhase::over) return;
  const auto* thrown = std::get_if<Throw>(&move);
  // The refusal of a guess would tell what comes next.
  if (thrown != nullptr && action == Action::correction && game.header().fair_dice) fail("fair.throws-stand");
  const bool gives_dice =
      thrown != nullptr && thrown->roll && (action == Action::move || thrown->roll != seeded_throw(game));
  if (gives_dice || (is_entered(move) && game.phase() == CardPhase::first_throw))
    fail("match.program-throws");
}

Move typed_decision(const CardGame& game, std::string_view line) {
  const std::vector<CardMove> moves = parse_typed_moves(game, line);
  if (moves.empty() || std::holds_alternative<Throw>(moves[0]) || std::holds_alternative<TableMove>(moves[0]))
    fail("match.decide-next");
  if (!is_entered(moves[0]) && game.rerolls() == 0) fail("match.too-many-throws", game.throws_made());
  CardGame after = game;
  after.play(moves[0]);
  return last_decision(after);
}

bool Match::awaits_throw() const {
  return !is_over() && !is_bots_turn() && !awaits_person(game());
}

std::vector<CardMove> Match::parse(std::string_view line) const {
  return parse_typed_moves(game(), line);
}

Change Match::apply(std::span<const CardMove> moves) {
  const auto play = [&](CardGame& next) {
    for (const CardMove& move : moves) {
      // A later move that failed would take the throw back, and its error would show the dice.
      if (header().fair_dice && move == CardMove(Throw()) && &move != &moves.back()) fail("fair.throw-last");
      if (next.phase() != CardPhase::over && next.is_bot(next.player_to_move()) &&
          !std::holds_alternative<TableMove>(move))
        fail("game.bots-turn", next.name(next.player_to_move()));
      play_for_person(next, move);
    }
  };
  // The program's throw is no choice, so it is nothing to take back on its own.
  if (moves.size() == 1 && moves[0] == CardMove(Throw())) return describe(game(), extend(play));
  const std::size_t turns = game().turns().size();
  Change change = append(play);
  if (game().turns().size() == turns) return change;
  if (const Message offer = offer_of_extra(game(), game().turns().back())) change.details.push_back(offer);
  return change;
}

void Match::advance_bots(Pace pace) {
  if (!is_bots_turn()) return;
  extend([&](CardGame& next) {
    do {
      if (next.phase() == CardPhase::decision) {
        next.make(solvers_->use(header().rules, [&](Solver& solver) {
          return bot_move(solver, AdviceRequest(next, true), header().level);
        }));
        if (next.phase() != CardPhase::reroll) continue;
      }
      next.throw_dice(seeded_throw(next));
    } while (pace == Pace::until_person && next.phase() != CardPhase::over &&
             next.is_bot(next.player_to_move()));
  });
}

Outlay Match::estimate() const {
  const CardState state = game().card(game().player_to_move()).state();
  return {header().rules,
          solvers_->use(header().rules, [&](Solver& solver) { return solver.estimate(state); }),
          game().round()};
}

AdviceRequest Match::question(bool to_win, std::optional<Level> level, std::optional<RollId> coming) const {
  if (is_over()) fail("match.is-over");
  CardGame now = game();
  if (coming && now.phase() == CardPhase::decision)
    fail("match.has-dice", now.rules().hands().dice(now.roll()).text(" "));
  if (coming) now.throw_dice(*coming);
  if (!coming && now.phase() != CardPhase::decision) fail("match.no-decision");
  AdviceRequest request(now, to_win || level == Level::champion);
  request.to_win = to_win;
  request.level = level;
  return request;
}

Advice Match::hint(bool to_win, std::optional<Level> level, std::optional<InHand> unnoted,
                   bool with_reasons) const {
  if (!unnoted && game().phase() != CardPhase::decision) fail("match.no-decision");
  AdviceRequest request = question(to_win, level, unnoted ? std::optional(unnoted->roll) : std::nullopt);
  request.wants_reasons = with_reasons;
  if (unnoted && game().phase() == CardPhase::first_throw) request.in_hand = *unnoted;
  return solvers_->use(header().rules, [&](Solver& solver) { return advise(solver, request); });
}

std::optional<Standing> Match::standing() const {
  return solvers_->use(header().rules, [&](Solver& solver) { return standing_of(solver, game()); });
}

Warnings Match::mistakes_in(std::span<const CardMove> moves) const {
  return solvers_->use(header().rules, [&](Solver& solver) {
    Warnings warnings{header().rules};
    CardGame after = game();
    for (const CardMove& move : moves) {
      const CardGame before = after;
      play_for_person(after, move);
      if (before.phase() != CardPhase::decision || std::holds_alternative<TableMove>(move)) continue;
      Move made = last_decision(after);
      // The announcement itself has been judged already.
      if (before.call().is_made()) made.announce.reset();
      const Decision decision = judge_next_move(solver, before, made);
      if (decision.verdict >= Verdict::mistake) warnings.mistakes.push_back(decision);
    }
    return warnings;
  });
}

Review Match::review(const ReviewDepth& depth) const {
  return {game(),
          solvers_->use(header().rules, [&](Solver& solver) { return review_game(solver, game(), depth); })};
}

void Match::place_totals(Review& review, bool may_wait) const {
  if (!game().card(0).is_full()) return;
  const OutlookQuestion question{{game().rules().empty_card()}};
  bool is_exact = true;
  try {
    const auto outlook = solvers_->use(header().rules, [&](Solver& solver) {
      is_exact = solver.is_exact(question.position.state);
      return may_wait && is_exact ? solver.outlook(question) : solver.known_outlook(question);
    });
    if (outlook) impl::place_totals(review.findings, game(), outlook->scores);
    review.percentile_left_out = Message(outlook    ? ""
                                         : is_exact ? "match.percentile-waits"
                                                    : "match.percentile-unknown");
  } catch (const TooLarge& error) {
    review.percentile_left_out = error.message();
  }
}

Change Match::describe(const CardGame& game, const Edit<CardMove>& edit) const {
  const std::vector<CardMove> moves = game.moves();
  const auto start = moves.begin() + static_cast<std::ptrdiff_t>(edit.at);
  const int index = static_cast<int>(std::count_if(moves.begin(), start, is_entered));
  const auto is_event = [](const CardMove& move) { return std::holds_alternative<TableMove>(move); };
  const auto is_skip = [&](const CardMove& move) {
    return is_event(move) && std::get<TableMove>(move).kind == TableMove::Kind::skip;
  };
  const auto first = std::find_if_not(edit.after.begin(), edit.after.end(), is_skip);
  const auto told = edit.action == Action::move ? edit.after.begin() : first;
  if (told != edit.after.end() && is_event(*told)) {
    const auto& event = std::get<TableMove>(*told);
    return {edit.action, index,
            event.kind == TableMove::Kind::end ? Message("change.ended") : describe_move(event)};
  }
  // A correction that only takes a turn away leaves no turn to name.
  const bool has_turn = index < std::ssize(game.turns()) &&
                        (first != edit.after.end() || edit.after.empty()) &&
                        std::count_if(edit.after.begin(), edit.after.end(), is_entered) >=
                            std::count_if(edit.before.begin(), edit.before.end(), is_entered);
  if (!has_turn) return {edit.action, index, Message("change.mend")};
  const Turn& turn = game.turns()[index];
  const std::string player = game.name(turn.player);
  if (edit.action == Action::correction || edit.after.empty())
    return {edit.action, index, Message("change.turn-corrected", player, turn.round)};

  Message what;
  for (const CardMove& move : edit.after) {
    if (is_event(move)) break;
    if (is_entered(move)) {
      const Fill fill = turn.fill.value_or(Fill());
      what = Message(fill.extra > 0 ? "change.scored-with-extra" : "change.scored", fill.points,
                     game.rules().boxes()[fill.box].names, fill.extra);
      break;
    }
    const auto* thrown = std::get_if<Throw>(&move);
    if (const auto* announced = std::get_if<Announce>(&move)) {
      what = impl::describe(game.rules(), {.announce = announced->box});
    } else if (thrown == nullptr) {
      what = impl::describe(game.rules(), {.keep = std::get<Keep>(move).dice});
    } else if (!what || !game.header().seed) {
      what = Message("change.thrown", game.rules().hands().dice(thrown->roll.value_or(0)).text(" "));
    }
  }
  return {edit.action, index, Message("change.by", player, what)};
}

std::optional<std::size_t> Match::last_move_by_person() const {
  std::optional<std::size_t> last;
  CardGame replay(header());
  for (std::size_t index = 0; const CardMove& move : game().moves()) {
    if (awaits_person(replay)) last = index;
    replay.play(move);
    ++index;
  }
  return last;
}

}  // namespace rollwise::impl
