// Writes answers as tables for a spreadsheet.
#include <fmt/format.h>

#include "engine/engine.hpp"
#include "formats/csv/csv.hpp"

namespace rollwise::impl {
namespace {

// A chance keeps all its digits, since it may be tiny.
std::string csv_chance(std::optional<double> chance) {
  return chance ? fmt::format("{}", *chance) : "";
}

// A table that may hold estimates has one more column, which says in each row whether it is exact.
struct Exactness {
  [[nodiscard]] std::string headings(std::initializer_list<std::string_view> codes) const {
    std::string text = csv_headings(language, codes);
    return has_column ? text.insert(text.find_last_not_of("\r\n") + 1, ',' + language("csv.exact")) : text;
  }
  [[nodiscard]] std::string row(std::vector<std::string> cells, bool is_exact) const {
    if (has_column) cells.push_back(language(is_exact ? "csv.yes" : "csv.no"));
    return csv_row(cells);
  }

  const Language& language;
  bool has_column;
};

std::string distribution_csv(const Distribution& scores, const Language& language) {
  std::string text = csv_headings(language, {"csv.score", "csv.chance", "csv.at-least"});
  for (int score = scores.first(); score <= scores.last(); ++score) {
    if (scores.chance(score) > 0)
      text += csv_row({std::to_string(score), csv_chance(scores.chance(score)),
                       csv_chance(scores.chance_of_at_least(score))});
  }
  return text;
}

std::vector<std::string> csv_cells(const EventTable& table, int seat, const std::vector<PrizeTotal>& totals,
                                   const Language& language) {
  const LadderGame& game = table.game;
  std::vector<std::string> cells{csv_name(table.name), csv_name(game.players()[seat])};
  for (const PrizeTotal& total : totals) {
    const int prize = find_prize(game.rules(), total.id);
    const bool is_noted = prize >= 0 && game.notes(prize);
    cells.push_back(is_noted ? std::to_string(game.referee().won(seat, prize)) : "");
  }
  cells.push_back(game.rules().has_costs() ? plain_amount(game.cost_won(seat)) : "");
  const auto& champion = game.referee().champion();
  cells.push_back(champion && champion->seat == seat ? laid_out(game.rules(), champion->roll) : "");
  cells.push_back(language(game.referee().is_over() ? "csv.yes" : "csv.no"));
  return cells;
}

}  // namespace

std::string advice_headings(bool has_estimates, const Language& language) {
  return Exactness{language, has_estimates}.headings(
      {"csv.id", "csv.roll", "csv.rolls-left", "csv.move", "csv.expected", "csv.loss", "csv.chance"});
}

std::string csv_rows(const Advice& advice, const std::string& id, bool has_estimates,
                     const Language& language) {
  const CardRules& rules = advice.rules.card();
  std::string text;
  for (const Option& option : advice.options) {
    text += Exactness{language, has_estimates}.row(
        {csv_name(id), rules.hands().dice(advice.question.in_hand.roll).text(),
         std::to_string(advice.question.in_hand.rolls_left), csv_text(language(describe(rules, option.move))),
         csv_number(option.expected), csv_number(option.loss), csv_chance(option.chance)},
        advice.error == 0);
  }
  return text;
}

std::string csv_of(const OddsAnswer& answer, const Language& language) {
  std::string text = csv_headings(language, {"csv.id", "csv.chance", "csv.count", "csv.keep"});
  for (const Odds& outcome : answer.odds)
    text += csv_row({csv_text(outcome.id), csv_chance(outcome.chance),
                     outcome.count ? std::to_string(*outcome.count) : "",
                     outcome.keep ? outcome.keep->text() : ""});
  return text;
}

std::string csv_of(const Solution& solution, const Language& language) {
  if (solution.outlook) return distribution_csv(solution.outlook->scores, language);
  std::vector cells{csv_name(title_of(solution.rules, language)), csv_number(solution.expected)};
  if (const auto& target = solution.target)
    cells.insert(cells.end(), {std::to_string(target->points), csv_chance(target->chance),
                               csv_chance(target->chance_for_mean)});
  cells.resize(5);
  const Exactness table{language, solution.margin.has_value()};
  return table.headings({"csv.rules", "csv.expected", "csv.target", "csv.chance", "csv.chance-for-mean"}) +
         table.row(cells, false);
}

std::string csv_of(const DuelSolution& solution, const Language& language) {
  return csv_headings(language, {"csv.rules", "csv.chance"}) +
         csv_row({csv_name(title_of(solution.rules, language)), csv_chance(solution.chance)});
}

// There is a row for each box, the bonus, the extras and the total, and a column for each game.
std::string csv_of(const RulesComparison& answer, const Language& language) {
  const auto& [rules, comparison, first_is_new] = answer;
  std::string text = std::string(csv_start) +
                     csv_row({language("csv.box"), csv_name(rules[0].name()), csv_name(rules[1].name())});
  for (const GameComparison::Row& row : comparison.rows) {
    const auto mean = [](const auto& result) { return result ? csv_number(result->mean) : ""; };
    text += csv_row({csv_text(language(label(row.box))), mean(row.results[0]), mean(row.results[1])});
  }
  for (const auto& [code, means] : {std::pair{"csv.bonus", comparison.mean_bonus},
                                    {"csv.extra", comparison.mean_extras},
                                    {"csv.total", comparison.expected}})
    text += csv_row({language(code), csv_number(means[0]), csv_number(means[1])});
  return text;
}

// There is a row for each step.
std::string csv_of(const Review& review, const Language& language) {
  const CardGame& game = review.game;
  const CardRules& rules = game.rules();
  const Exactness table{language, review.findings.error > 0};
  std::string text =
      table.headings({"csv.player", "csv.round", "csv.throw", "csv.roll", "csv.luck", "csv.move", "csv.best",
                      "csv.loss", "csv.verdict", "csv.other", "csv.expected"});
  const auto move_cell = [&](const Move& move) { return csv_text(language(describe(rules, move))); };
  for (const ReviewStep& step : review.findings.steps) {
    const auto& fill = game.turns()[step.turn].fill;
    const auto& decision = step.decision;
    const std::string undecided = fill && !step.roll ? move_cell({.fill = *fill}) : "";
    text += table.row(
        {csv_name(game.name(step.player)), std::to_string(step.round), std::to_string(step.throw_number),
         step.roll ? rules.hands().dice(*step.roll).text() : "", csv_number(step.luck),
         decision ? move_cell(decision->made) : undecided, decision ? move_cell(decision->best) : "",
         step.roll ? csv_number(decision ? decision->loss : 0) : "",
         decision ? language(verdict_word(decision->verdict)) : "", csv_number(step.other),
         csv_number(step.expected)},
        decision && decision->is_exact);
  }
  return text;
}

// There is a row for each player in each game.
std::string csv_of(const TrendReport& report, const Language& language) {
  const auto is_estimated = [](const Trend& trend) { return !trend.is_exact; };
  const Exactness table{language, std::any_of(report.players.begin(), report.players.end(), is_estimated)};
  std::string text = table.headings({"csv.player", "csv.file", "csv.date", "csv.total", "csv.expected",
                                     "csv.par", "csv.luck", "csv.errors", "csv.other", "csv.finished"});
  for (const Trend& trend : report.players) {
    for (const Trend::Game& game : trend.games) {
      text += table.row(
          {csv_name(trend.name), csv_text(game.source), csv_text(game.date), fmt::format("{}", game.total),
           csv_number(game.expected), csv_number(game.par), csv_number(game.luck), csv_number(game.errors),
           csv_number(game.other), language(game.finished() ? "csv.yes" : "csv.no")},
          trend.is_exact);
    }
  }
  return text;
}

// There is a row for each player of each table, and a column for each prize.
std::string csv_of(const Event& event, const Language& language) {
  const std::vector<PrizeTotal> totals = event.totals();
  std::vector<std::string> headings{language("csv.table"), language("csv.player")};
  for (const PrizeTotal& total : totals) headings.push_back(csv_text(language(label(total))));
  headings.insert(headings.end(),
                  {language("csv.cost"), language("csv.champion-roll"), language("csv.game-over")});
  const std::optional<Finalist> winner = event.winner();
  if (winner) headings.push_back(language("csv.won-final"));
  std::string text = std::string(csv_start) + csv_row(headings);
  for (int number = 0; const EventTable& table : event.tables()) {
    for (int seat = 0; seat < table.game.referee().seats(); ++seat) {
      std::vector<std::string> cells = csv_cells(table, seat, totals, language);
      if (winner)
        cells.push_back(
            language(winner->table == number && winner->claim.seat == seat ? "csv.yes" : "csv.no"));
      text += csv_row(cells);
    }
    ++number;
  }
  return text;
}

}  // namespace rollwise::impl
