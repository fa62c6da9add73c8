#include "formats/csv/solve_csv.hpp"

#include <fmt/format.h>

#include "formats/csv/csv.hpp"
#include "formats/words/card_words.hpp"

namespace rollwise::impl {

std::string csv_chance(std::optional<double> chance) {
  return chance ? fmt::format("{}", *chance) : "";
}

std::string advice_csv_headings(const Language& language) {
  return csv_headings(language, {"csv.id", "csv.roll", "csv.rolls-left", "csv.move", "csv.expected",
                                 "csv.loss", "csv.chance"});
}

std::string advice_csv(const CardRules& rules, const Question& question, std::span<const Option> options,
                       const std::string& id, const Language& language) {
  std::string text;
  for (const Option& option : options) {
    text += csv_row({csv_name(id), rules.hands().dice(question.in_hand.roll).text(),
                     std::to_string(question.in_hand.rolls_left),
                     csv_text(language(describe(rules, option.move))), csv_number(option.expected),
                     csv_number(option.loss), csv_chance(option.chance)});
  }
  return text;
}

std::string odds_csv(const std::vector<Odds>& odds, const Language& language) {
  std::string text = csv_headings(language, {"csv.id", "csv.chance", "csv.count", "csv.keep"});
  for (const Odds& outcome : odds)
    text += csv_row({csv_text(outcome.id), csv_chance(outcome.chance),
                     outcome.count ? std::to_string(*outcome.count) : "",
                     outcome.keep ? outcome.keep->text() : ""});
  return text;
}

std::string distribution_csv(const Distribution& scores, const Language& language) {
  std::string text = csv_headings(language, {"csv.score", "csv.chance", "csv.at-least"});
  for (int score = scores.first(); score <= scores.last(); ++score) {
    if (scores.chance(score) > 0)
      text += csv_row({std::to_string(score), csv_chance(scores.chance(score)),
                       csv_chance(scores.chance_of_at_least(score))});
  }
  return text;
}

std::string comparison_csv(const GameComparison& comparison, const std::array<std::string, 2>& names,
                           const Language& language) {
  std::string text =
      std::string(csv_start) + csv_row({language("csv.box"), csv_name(names[0]), csv_name(names[1])});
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

}  // namespace rollwise::impl
