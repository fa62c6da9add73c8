#include "formats/json/review_json.hpp"

#include <algorithm>
#include <array>

#include "core/game/card_layout.hpp"
#include "formats/json/best_json.hpp"
#include "formats/json/fair_dice_json.hpp"
#include "formats/json/solve_json.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/coach_words.hpp"
#include "formats/words/match_words.hpp"

namespace rollwise::impl {
namespace {

void write_account(JsonWriter& json, const Account& account) {
  json.field("total", account.total);
  json.field("expected", account.expected);
  json.field("par", account.par);
  json.field_or_null("luck", account.luck);
  json.field_or_null("errors", account.errors);
  json.field("other", account.other);
}

void write_grade(JsonWriter& json, const Grade& grade, const std::string& player) {
  if (grade.choices == 0) return;
  json.key("grade").object([&] {
    json.field("choices", grade.choices);
    json.field("loss", grade.lost / grade.choices);
    json.key("bots").object([&] {
      for (const Level level : weak_levels)
        json.field(name_of(level), grade.lost_by_bots[static_cast<std::size_t>(level)] / grade.choices);
    });
    if (const auto level = grade.level()) json.field("level", name_of(*level));
    if (const Message title = describe(grade, player)) json.field("title", title);
    json.field("text", describe_losses(grade));
  });
}

// Here the points of this turn include any bonus that it earns.
void write_gains(JsonWriter& json, const CardRules& rules, const Reason& reason, double loss) {
  const double gain_now = reason.better.gain - reason.worse.gain;
  json.field("gain_now", gain_now);
  json.field("gain_later", loss - gain_now);
  const std::vector<Aim>& aims = reason.better.aims;
  const Aim& aim = *std::max_element(aims.begin(), aims.end(),
                                     [](const Aim& a, const Aim& b) { return a.scored < b.scored; });
  if (!reason.better.move.keep || aim.scored == 0) return;
  json.field("aim", rules.boxes()[aim.box].id);
  json.field("aim_chance", aim.scored);
}

void write_habit(JsonWriter& json, const CardRules& rules, const Habit& habit) {
  json.field("kind", habit_id(habit));
  if (habit.box >= 0) json.field("box", rules.boxes()[habit.box].id);
  json.field("text", describe(rules, habit));
  json.field("cost", habit.cost);
  json.field("count", habit.count);
  json.field("game", habit.example.game);
  json.key("example").object([&] { write_decision(json, rules, habit.example.decision); });
}

void write_step(JsonWriter& json, const CardGame& game, const ReviewStep& step) {
  json.field("turn", step.turn);
  json.field("player", step.player);
  if (!step.decision) json.field("round", step.round);
  json.field("throw", step.throw_number);
  if (step.roll && !step.decision) json.field("roll", game.rules().hands().dice(*step.roll).text());
  json.field_or_null("luck", step.luck);
  json.field("other", step.other);
  json.field("expected_after_throw", step.expected_after_throw);
  json.field("expected", step.expected);
  if (const auto& win = step.win) {
    json.key("win").object([&] {
      json.field("basis", name_of(win->basis));
      json.values("chances", win->chances);
      json.field_or_null("luck", win->luck);
      json.field("error", win->error);
    });
  }
  if (step.decision) write_decision(json, game.rules(), *step.decision);
  if (const auto& fill = game.turns()[step.turn].fill; fill && !step.roll) {
    json.key("move").object([&] { write_move(json, game.rules(), {.fill = *fill}); });
  }
}

void write_player_review(JsonWriter& json, const CardRules& rules, const GameReview& review,
                         const PlayerReview& player) {
  json.field("name", player.name);
  write_account(json, player);
  json.field("percentile", player.percentile);
  write_grade(json, player.grade, player.name);
  if (const Message summary = luck_against_skill(player)) json.field("summary", summary);
  json.objects("costliest", player.costliest, [&](std::size_t step) {
    json.field("step", step);
    const std::optional<Decision>& decision = review.steps[step].decision;
    if (decision && decision->reason) write_gains(json, rules, *decision->reason, decision->loss);
  });
  if (const auto& hindsight = player.hindsight) {
    json.key("hindsight").object([&] { write_best_card(json, rules, hindsight->rolls, hindsight->card); });
  }
}

void write_match(JsonWriter& json, const CardGame& game, const GameReview& review, const MatchReview& match) {
  json.values("winners", match.winners);
  if (const Message result = describe_result(game)) json.field("result", result);
  json.values("start", match.start);
  json.objects("players", match.players, [&](const MatchReview::Swings& swings) {
    json.field_or_null("luck", swings.luck);
    json.field_or_null("errors", swings.errors);
  });
  json.objects("bases", stretches_of(review.steps), [&](const Stretch& stretch) {
    json.field("round", stretch.round);
    write_basis(json, game.rules(), stretch.basis, game.player_count());
  });
  if (const auto& moment = match.deciding) {
    json.key("deciding").object([&] {
      json.field("step", moment->step);
      json.field("cause", std::array{"dice", "move", "turn"}[static_cast<std::size_t>(moment->cause)]);
      json.field("before", moment->before);
      json.field("after", moment->after);
      json.field("text", describe(game, review, *moment));
    });
  }
}

}  // namespace

void write_situation(JsonWriter& json, const CardRules& rules, const Position& position, InHand in_hand) {
  json.field("round", rules.round_at(position.state));
  json.field("roll", rules.hands().dice(in_hand.roll).text());
  json.field("rolls_left", std::max(in_hand.rolls_left, 0));
  json.field("threshold", threshold_for(rules, rules.has_columns() ? 0 : position.state.columns[0].upper));
  json.key("position").object([&] { write_position(json, rules, position, in_hand); });
}

void write_decision(JsonWriter& json, const CardRules& rules, const Decision& decision) {
  write_situation(json, rules, decision.position, decision.in_hand);
  json.key("move").object([&] { write_move(json, rules, decision.made); });
  json.key("best").object([&] { write_move(json, rules, decision.best); });
  json.field("loss", decision.loss);
  json.field("verdict", verdict_id(decision.verdict));
  if (!decision.is_exact) json.field("exact", false);
  if (const auto& stakes = decision.stakes) {
    json.field("chance", stakes->chances[0]);
    json.field("best_chance", stakes->chances[1]);
  }
  if (decision.reason) json.field("reason", describe(rules, *decision.reason));
}

void write_review(JsonWriter& json, const CardGame& game, const GameReview& review) {
  json.field("rules", game.header().rules.name());
  write_exactness(json, review.error);
  json.field("finished", game.phase() == CardGame::Phase::over);
  json.objects("players", review.players,
               [&](const PlayerReview& player) { write_player_review(json, game.rules(), review, player); });
  json.values("remarks", review.remarks);
  write_fair_dice(json, game);
  if (const auto& match = review.match)
    json.key("match").object([&] { write_match(json, game, review, *match); });
  json.objects("steps", review.steps, [&](const ReviewStep& step) { write_step(json, game, step); });
}

void write_trends(JsonWriter& json, const std::vector<Trend>& trends) {
  json.objects("players", trends, [&](const Trend& trend) {
    json.field("name", trend.name);
    json.field("rules", title_of(trend.rules, json.language()));
    if (trend.note) json.field("note", trend.note);
    if (trend.is_bot) json.field("bot", true);
    if (!trend.is_exact) json.field("exact", false);
    write_account(json, trend.mean());
    write_grade(json, trend.grade, trend.name);
    const CardRules& rules = trend.rules.card();
    json.objects("habits", trend.habits, [&](const Habit& habit) { write_habit(json, rules, habit); });
    json.objects("history", trend.games, [&](const Trend::Game& game) {
      json.field("file", game.source);
      json.field("finished", game.finished());
      if (!game.date.empty()) json.field("date", game.date);
      write_account(json, game);
      if (game.grade.choices > 0) json.field("loss", game.grade.lost / game.grade.choices);
      json.objects("costliest",
                   std::span(game.mistakes).first(std::min(game.mistakes.size(), mistakes_shown)),
                   [&](const Decision& decision) { write_decision(json, rules, decision); });
    });
  });
}

}  // namespace rollwise::impl
