#include "formats/csv/review_csv.hpp"

#include <fmt/format.h>

#include "formats/csv/csv.hpp"
#include "formats/json/game_json.hpp"
#include "formats/words/card_words.hpp"

namespace rollwise::impl {
std::string review_csv(const CardGame& game, const GameReview& review, const Language& language) {
  const CardRules& rules = game.rules();
  std::string text =
      csv_headings(language, {"csv.player", "csv.round", "csv.throw", "csv.roll", "csv.luck", "csv.move",
                              "csv.best", "csv.loss", "csv.verdict", "csv.other", "csv.expected"});
  const auto move_cell = [&](const Move& move) { return csv_text(language(describe(rules, move))); };
  for (const ReviewStep& step : review.steps) {
    const auto& fill = game.turns()[step.turn].fill;
    const auto& decision = step.decision;
    const std::string undecided = fill && !step.roll ? move_cell({.fill = *fill}) : "";
    text += csv_row(
        {csv_name(game.name(step.player)), std::to_string(step.round), std::to_string(step.throw_number),
         step.roll ? rules.hands().dice(*step.roll).text() : "", csv_number(step.luck),
         decision ? move_cell(decision->made) : undecided, decision ? move_cell(decision->best) : "",
         step.roll ? csv_number(decision ? decision->loss : 0) : "",
         decision ? language(verdict_word(decision->verdict)) : "", csv_number(step.other),
         csv_number(step.expected)});
  }
  return text;
}

std::string trends_csv(const std::vector<Trend>& trends, const Language& language) {
  std::string text =
      csv_headings(language, {"csv.player", "csv.file", "csv.date", "csv.total", "csv.expected", "csv.par",
                              "csv.luck", "csv.errors", "csv.other", "csv.finished"});
  for (const Trend& trend : trends) {
    for (const Trend::Game& game : trend.games) {
      text += csv_row({csv_name(trend.name), csv_text(game.source), csv_text(game.date),
                       fmt::format("{}", game.total), csv_number(game.expected), csv_number(game.par),
                       csv_number(game.luck), csv_number(game.errors), csv_number(game.other),
                       language(game.finished() ? "csv.yes" : "csv.no")});
    }
  }
  return text;
}

}  // namespace rollwise::impl
