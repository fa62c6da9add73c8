#include "views/review_view.hpp"

#include <algorithm>
#include <cmath>

#include "platform/text.hpp"
#include "views/ledger_view.hpp"
#include "views/match_view.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

constexpr double least_shown = 0.005;

std::string signed_points(std::optional<double> points) {
  return points ? change_text(*points) : "?";
}

std::string verdict_cell(Verdict verdict) {
  if (verdict == Verdict::for_the_win) return styled(Style::green, worded("cli.review.for-the-win"));
  if (verdict < Verdict::inaccuracy) return "";
  return styled(verdict == Verdict::inaccuracy ? Style::yellow : Style::red, worded(verdict_word(verdict)));
}

// The verdict and the better move go under the move made, which keeps the table within 80 columns.
std::string steps_table(const CardGame& game, const GameReview& review, int player) {
  const CardRules& rules = game.rules();
  Grid table("rlrlr", {worded("cli.heading.round"), worded("cli.heading.dice"), worded("cli.heading.luck"),
                       worded("cli.heading.move"), worded("cli.heading.loss"),
                       worded(review.error > 0 ? "cli.heading.estimate" : "cli.heading.expected")});
  for (const ReviewStep& step : review.steps) {
    if (step.player != player) continue;
    const auto& decision = step.decision;
    const auto& fill = game.turns()[step.turn].fill;
    const bool loses = decision && decision->loss > 0;
    const Message entered = fill && !step.roll ? describe(rules, {.fill = *fill}) : Message();
    table.add({step.throw_number <= 1 ? std::to_string(step.round) : "",
               step.roll ? rules.hands().dice(*step.roll).text(" ") +
                               (step.throw_number > rules.throws(game.turns()[step.turn].before) ? " +" : "")
                         : worded("cli.review.no-dice"),
               signed_points(step.luck), worded(decision ? describe(rules, decision->made) : entered),
               loses ? figures("{:.2f}", decision->loss) : "", figures("{:.2f}", step.expected)});
    if (loses)
      table.add({"", verdict_cell(decision->verdict), worded("cli.review.best"),
                 worded(describe(rules, decision->best))});
  }
  return table.text();
}

std::string account_text(const Account& account) {
  const auto term = [](const char* code, double points) {
    return Message(code, points <= -least_shown ? "-" : "+", std::abs(points));
  };
  const Message unknown(account.errors ? "cli.review.luck-unknown" : "cli.review.both-unknown");
  return worded("cli.review.account", account.par,
                account.luck ? term("cli.review.luck", *account.luck) : Message(),
                Message(account.errors ? "cli.review.errors" : "", account.errors.value_or(0)),
                std::abs(account.other) < least_shown ? Message() : term("cli.review.other", account.other),
                account.luck ? Message() : unknown);
}

std::string hindsight_text(const CardRules& rules, const PlayerReview& player,
                           const PlayerReview::Hindsight& best) {
  if (best.card.total == static_cast<int>(player.total)) return worded("cli.review.no-better");
  std::string boxes;
  for (int box = 0; box < rules.box_count(); ++box) {
    boxes += fmt::format(" {}={}({})", worded(label(rules.boxes()[box])), best.card.points[box],
                         best.card.round[box] + 1);
  }
  return wrapped(worded("cli.review.hindsight", best.card.total, boxes, best.card.bonus));
}

std::string player_text(const CardGame& game, const GameReview& review, int index) {
  const CardRules& rules = game.rules();
  const PlayerReview& player = review.players[index];
  const std::string standing = game.card(index).is_full()
                                   ? worded("cli.review.total", player.total)
                                   : worded("cli.review.so-far", player.total, player.expected);
  std::string text = fmt::format("\n{}\n{}\n{} = {}\n", styled(Style::bold, player.name),
                                 steps_table(game, review, index), standing, account_text(player));
  for (const ReviewStep& step : review.steps) {
    if (step.player != index || !step.decision || !step.decision->stakes) continue;
    text += wrapped(worded("cli.review.round", step.round, mistake_text(rules, *step.decision)));
  }
  if (player.hindsight) text += hindsight_text(rules, player, *player.hindsight);
  return text;
}

std::string grade_text(const Grade& grade, const std::string& player) {
  const Message title = describe(grade, player);
  const Message losses = describe_losses(grade);
  return styled(Style::bold, title ? worded(title) : player) + '\n' + (losses ? wrapped(worded(losses)) : "");
}

// This is what a player wants to know first.
std::string verdict_text(const CardRules& rules, const GameReview& review, const PlayerReview& player) {
  if (!player.errors) return "";
  std::string text = grade_text(player.grade, player.name) + wrapped(worded(luck_against_skill(player)));
  for (const std::size_t index : player.costliest) {
    const ReviewStep& step = review.steps[index];
    if (step.decision)
      text += '\n' + wrapped(worded("cli.review.round", step.round, mistake_text(rules, *step.decision)));
  }
  return text + '\n';
}

std::string habits_text(const Trend& trend) {
  const CardRules& rules = trend.rules.card();
  std::string text;
  for (const Habit& habit : trend.habits) {
    const Decision& example = habit.example.decision;
    text += '\n' + wrapped(worded("cli.review.habit", describe(rules, habit), habit.cost, habit.count)) +
            wrapped(worded("cli.review.example", printable(trend.games[habit.example.game].source),
                           rules.round_at(example.position.state), mistake_text(rules, example)));
  }
  return text;
}

}  // namespace

std::string mistake_text(const CardRules& rules, const Decision& decision) {
  return worded(decision.stakes ? "cli.review.no-mistake" : "cli.review.mistake",
                rules.hands().dice(decision.in_hand.roll).text(" "), describe(rules, decision.made),
                decision.loss, verdict_word(decision.verdict),
                decision.reason ? describe(rules, *decision.reason) : Message());
}

std::string text_of(const Review& answer) {
  const auto& [game, review, percentile_left_out] = answer;
  std::string text;
  for (const PlayerReview& player : review.players) text += verdict_text(game.rules(), review, player);
  if (review.match) text += match_text(game, review, *review.match);
  text += wrapped(worded("cli.review.heading", title_of(game.header().rules, language()),
                         game.header().date.empty() ? "" : ", " + language().date(game.header().date),
                         game.phase() == CardGame::Phase::over ? "" : worded("cli.review.unfinished"),
                         inaccuracy_loss, mistake_loss, blunder_loss));
  // Dice that fail their check are among the remarks.
  if (const auto check = check_dice(game); check && check->verdict != DiceCheck::Verdict::unfair)
    text += wrapped(worded(check->text));
  if (review.error > 0) text += wrapped(worded("cli.review.estimated", review.error));
  for (int player = 0; player < game.player_count(); ++player) text += player_text(game, review, player);
  for (const Message& remark : review.remarks) text += '\n' + wrapped(worded("cli.review.remark", remark));
  return text;
}

std::string percentiles_text(const Review& review) {
  if (review.percentile_left_out) return wrapped(worded("cli.review.left-out", review.percentile_left_out));
  std::string text;
  for (const PlayerReview& player : review.findings.players) {
    if (!player.percentile) continue;
    text += worded("cli.review.percentile", player.name, player.total, percent(*player.percentile / 100));
  }
  return text;
}

std::string text_of(const TrendReport& report) {
  const std::vector<Trend>& trends = report.players;
  const bool is_mixed = std::any_of(trends.begin(), trends.end(), [&](const Trend& trend) {
    return !trend.rules.is_same_as(trends[0].rules);
  });
  std::vector<std::string> titles;
  for (const RuleSet& rules : report.rules) add_title(titles, rules);
  std::string text = worded("cli.review.games", report.games, titles) + '\n';
  for (const Trend& trend : trends) {
    Grid table("llr",
               {worded("cli.heading.record"), worded("cli.heading.date"), worded("cli.heading.total"),
                worded("cli.heading.luck"), worded("cli.heading.errors"), worded("cli.heading.each-choice")});
    const auto add = [&](const std::string& source, const std::string& date, const Account& account,
                         const Grade& grade) {
      table.add({source, language().date(date), figures("{:.0f}", account.total), signed_points(account.luck),
                 account.errors ? figures("{:.2f}", *account.errors) : "?",
                 grade.choices > 0 ? figures("{:.2f}", grade.lost / grade.choices) : "?"});
    };
    for (const Trend::Game& game : trend.games)
      add(printable(game.source) + (game.is_full ? ""
                                                 : worded(game.is_over ? "cli.review.ended-at-once"
                                                                       : "cli.review.unfinished-game")),
          game.date, game, game.grade);
    add(worded("cli.review.mean"), "", trend.mean(), trend.grade);
    text += fmt::format(
        "\n{}\n{}",
        styled(Style::bold, is_mixed ? worded("list.between-commas",
                                              std::array{trend.name, title_of(trend.rules, language())})
                                     : trend.name),
        table.text());
    if (!trend.is_exact) text += wrapped(worded("cli.review.estimated-trend"));
    if (trend.note) text += wrapped(printable(worded("cli.review.remark", trend.note)));
    if (const auto halves = trend.errors_by_half()) {
      text += worded("cli.review.halves", (*halves)[0], (*halves)[1]);
    }
    if (trend.grade.level()) text += '\n' + grade_text(trend.grade, trend.name);
    text += habits_text(trend);
  }
  return text;
}

}  // namespace rollwise::impl::cli
