#include "views/review_view.hpp"

#include <cmath>

#include "platform/text.hpp"
#include "formats/json/game_json.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

constexpr double least_shown = 0.005;

std::string signed_points(double points) {
  return std::abs(points) < least_shown ? "0.00" : fmt::format("{:+.2f}", points);
}

std::string verdict_cell(Verdict verdict) {
  if (verdict == Verdict::for_the_win) return styled(Style::green, "for the win");
  if (verdict < Verdict::inaccuracy) return "";
  return styled(verdict == Verdict::inaccuracy ? Style::yellow : Style::red, verdict_id(verdict));
}

std::string steps_table(const CardGame& game, const GameReview& review, int player) {
  const CardRules& rules = game.rules();
  Table table("rlrllrlr", {"Round", "Dice", "Luck", "Move", "Best", "Loss", "", "Expected"});
  for (const ReviewStep& step : review.steps) {
    if (step.player != player) continue;
    std::vector<std::string> row(8);
    row[0] = step.throw_number <= 1 ? std::to_string(step.round) : "";
    row[1] = step.roll
                 ? rules.hands().dice(*step.roll).text(" ") + (step.throw_number > rules.throws() ? " +" : "")
                 : "no dice";
    row[2] = step.roll ? signed_points(step.luck) : "";
    if (const auto& fill = game.turns()[step.turn].fill; fill && !step.roll)
      row[3] = move_text(rules, {.fill = *fill});
    if (const auto& decision = step.decision) {
      row[3] = move_text(rules, decision->made);
      row[4] = decision->loss > 0 ? move_text(rules, decision->best) : styled(Style::dim, "=");
      row[5] = decision->loss > 0 ? fmt::format("{:.2f}", decision->loss) : "";
      row[6] = verdict_cell(decision->verdict);
    }
    row[7] = fmt::format("{:.2f}", step.expected);
    table.add(row);
  }
  return table.text();
}

std::string account_text(const Account& account) {
  const auto term = [](const char* name, double points) {
    return fmt::format(" {} {} {:.2f}", points <= -least_shown ? '-' : '+', name, std::abs(points));
  };
  return fmt::format("par {:.2f}{} - errors {:.2f}{}", account.par, term("luck", account.luck),
                     account.errors,
                     std::abs(account.other) < least_shown ? "" : term("other", account.other));
}

std::string hindsight_text(const CardRules& rules, const PlayerReview& player,
                           const PlayerReview::Hindsight& best) {
  if (best.card.total == static_cast<int>(player.total))
    return "Even in hindsight, those final rolls make no better card.\n";
  std::string boxes;
  for (int box = 0; box < rules.box_count(); ++box) {
    boxes +=
        fmt::format(" {}={}({})", rules.boxes()[box].id, best.card.points[box], best.card.round[box] + 1);
  }
  return wrapped(fmt::format("In hindsight the same final rolls make {} (rounds in brackets):{} bonus={}",
                             best.card.total, boxes, best.card.bonus));
}

std::string player_text(const CardGame& game, const GameReview& review, int index) {
  const CardRules& rules = game.rules();
  const PlayerReview& player = review.players[index];
  const std::string standing = game.card(index).is_full()
                                   ? fmt::format("Total {}", player.total)
                                   : fmt::format("{} so far, expected {:.2f}", player.total, player.expected);
  std::string text = fmt::format("\n{}\n{}\n{} = {}\n", styled(Style::bold, player.name),
                                 steps_table(game, review, index), standing, account_text(player));
  for (const PlayerReview::Mistake& mistake : player.costliest) {
    const ReviewStep& step = review.steps[mistake.step];
    if (step.decision)
      text += wrapped(
          fmt::format("Round {}: {}", step.round, mistake_text(rules, *step.decision, mistake.reason)));
  }
  for (const ReviewStep& step : review.steps) {
    if (step.player != index || !step.decision || !step.decision->winning_chances) continue;
    const Decision& decision = *step.decision;
    text += wrapped(fmt::format(
        "Round {}: {} gives up {:.2f} points but is no mistake: it wins {} of the time, and {} wins {}.",
        step.round, move_text(rules, decision.made), decision.loss, percent((*decision.winning_chances)[0]),
        move_text(rules, decision.best), percent((*decision.winning_chances)[1])));
  }
  if (player.hindsight) text += hindsight_text(rules, player, *player.hindsight);
  return text;
}

std::string reason_text(const Reason& reason) {
  const auto amount = [](double gain) {
    return fmt::format("{:.1f} {}", std::abs(gain), gain < 0 ? "less" : "more");
  };
  constexpr double least_mentioned = 0.05;
  std::string now = fmt::format("scores {} this turn", amount(reason.gain_now));
  std::string later = fmt::format("leaves a card worth {}", amount(reason.gain_later));
  if (std::abs(reason.gain_now) < least_mentioned) return later;
  if (std::abs(reason.gain_later) < least_mentioned) return now;
  return fmt::format("{} {} {}", now, (reason.gain_now < 0) == (reason.gain_later < 0) ? "and" : "but",
                     later);
}

}  // namespace

std::string mistake_text(const CardRules& rules, const Decision& decision, const Reason& reason) {
  const auto& aim = reason.best_aim;
  return fmt::format("with {}, {} loses {:.2f} ({}); {}{} {}.",
                     rules.hands().dice(decision.in_hand.roll).text(), move_text(rules, decision.made),
                     decision.loss, verdict_id(decision.verdict), move_text(rules, decision.best),
                     aim ? fmt::format(", for {},", rules.boxes()[aim->box].id) : "", reason_text(reason));
}

std::string review_text(const CardGame& game, const GameReview& review) {
  std::string text =
      fmt::format("{}{}{}. A loss of {} points is an inaccuracy, {} a mistake and {} a blunder.\n",
                  game.header().rules.name(), game.header().date.empty() ? "" : ", " + game.header().date,
                  game.phase() == CardGame::Phase::over ? "" : ", unfinished", inaccuracy_loss, mistake_loss,
                  blunder_loss);
  for (int player = 0; player < game.player_count(); ++player) text += player_text(game, review, player);
  return text;
}

std::string percentiles_text(const GameReview& review) {
  std::string text;
  for (const PlayerReview& player : review.players) {
    if (!player.percentile) continue;
    text += fmt::format("{}: {} beats {} of optimally played games.\n", player.name, player.total,
                        percent(*player.percentile / 100));
  }
  return text;
}

std::string trends_text(const std::vector<Trend>& trends) {
  std::string text;
  for (const Trend& trend : trends) {
    Table table("llr", {"Record", "Date", "Total", "Luck", "Errors"});
    const auto add = [&](const std::string& source, const std::string& date, const Account& account) {
      table.add({source, date, fmt::format("{:.0f}", account.total), signed_points(account.luck),
                 fmt::format("{:.2f}", account.errors)});
    };
    for (const Trend::Game& game : trend.games)
      add(printable(game.source) + (game.finished ? "" : " (unfinished)"), game.date, game);
    add("mean", "", trend.mean());
    text += fmt::format("\n{}\n{}", styled(Style::bold, trend.name), table.text());
    if (const auto halves = trend.errors_by_half()) {
      text += fmt::format("Errors a game: {:.2f} in the earlier half, {:.2f} in the later.\n", (*halves)[0],
                          (*halves)[1]);
    }
  }
  return text;
}

}  // namespace rollwise::impl::cli
