#include "formats/csv/review_csv.hpp"

#include "formats/csv/csv.hpp"
#include "formats/json/game_json.hpp"

namespace rollwise::impl {
namespace {

std::string number_cell(double number) {
  return fmt::format("{:.6f}", number);
}

}  // namespace

std::string review_csv(const CardGame& game, const GameReview& review) {
  const CardRules& rules = game.rules();
  std::string text = std::string(csv_start) + csv_row({"player", "round", "throw", "roll", "luck", "move",
                                                       "best", "loss", "verdict", "other", "expected"});
  for (const ReviewStep& step : review.steps) {
    const auto& fill = game.turns()[step.turn].fill;
    const auto& decision = step.decision;
    const std::string undecided = fill && !step.roll ? move_text(rules, {.fill = *fill}) : "";
    text +=
        csv_row({csv_text(game.name(step.player)), std::to_string(step.round),
                 std::to_string(step.throw_number), step.roll ? rules.hands().dice(*step.roll).text() : "",
                 number_cell(step.luck), decision ? move_text(rules, decision->made) : undecided,
                 decision ? move_text(rules, decision->best) : "", number_cell(decision ? decision->loss : 0),
                 std::string(decision ? verdict_id(decision->verdict) : ""), number_cell(step.other),
                 number_cell(step.expected)});
  }
  return text;
}

std::string trends_csv(const std::vector<Trend>& trends) {
  std::string text = std::string(csv_start) + csv_row({"player", "file", "date", "total", "expected", "par",
                                                       "luck", "errors", "other", "finished"});
  for (const Trend& trend : trends) {
    for (const Trend::Game& game : trend.games) {
      text += csv_row({csv_text(trend.name), csv_text(game.source), csv_text(game.date),
                       fmt::format("{}", game.total), number_cell(game.expected), number_cell(game.par),
                       number_cell(game.luck), number_cell(game.errors), number_cell(game.other),
                       game.finished ? "yes" : "no"});
    }
  }
  return text;
}

}  // namespace rollwise::impl
