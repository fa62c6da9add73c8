#include "views/solve_view.hpp"

#include "formats/json/solve_json.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {

std::string distribution_text(const Distribution& scores) {
  std::vector<std::string> percents{"Percentile"};
  std::vector<std::string> values{"Score"};
  for (const int share : reported_percentiles) {
    percents.push_back(std::to_string(share));
    values.push_back(std::to_string(scores.percentile(share / 100.0)));
  }
  Table percentiles("lr", percents);
  percentiles.add(values);
  return fmt::format("Standard deviation {:.4f}, median {}, lowest {}, highest {}.\n\n{}\n{}",
                     scores.standard_deviation(), scores.percentile(0.5), scores.first(), scores.last(),
                     percentiles.text(), histogram(scores.first(), scores.chances()));
}

std::string outlook_text(const CardRules& rules, BoxSet open, const CardOutlook& outlook) {
  Table table("lr", {"Box", "Mean", "Zeroed"});
  for (int box = 0; box < rules.box_count(); ++box) {
    if (!has_box(open, box)) continue;
    table.add({rules.boxes()[box].id, fmt::format("{:.2f}", outlook.boxes[box].mean),
               percent(outlook.boxes[box].zeroed)});
  }
  if (rules.joker().extra > 0) table.add({"extras", fmt::format("{:.2f}", outlook.mean_extras)});
  const std::string bonus = rules.bonus().points > 0 ? fmt::format("\nThe chance of the bonus is {}.\n",
                                                                   percent(outlook.bonus_chance))
                                                     : "";
  return fmt::format("{}\n{}{}", distribution_text(outlook.scores), table.text(), bonus);
}

std::string comparison_text(const GameComparison& comparison, const std::array<std::string, 2>& names) {
  Table table("lr", {"Mean points", names[0], names[1], "Change"});
  const auto add = [&](const std::string& label, std::optional<double> first, std::optional<double> second) {
    const auto cell = [](std::optional<double> mean) { return mean ? fmt::format("{:.2f}", *mean) : "-"; };
    table.add(
        {label, cell(first), cell(second), fmt::format("{:+.2f}", second.value_or(0) - first.value_or(0))});
  };
  for (const GameComparison::Row& row : comparison.rows) {
    const auto mean = [](const auto& result) { return result ? std::optional(result->mean) : std::nullopt; };
    add(row.box.id, mean(row.results[0]), mean(row.results[1]));
  }
  for (const auto& [label, means] :
       {std::pair{"bonus", comparison.mean_bonus}, {"extras", comparison.mean_extras}}) {
    if (means[0] + means[1] > 0) add(label, means[0], means[1]);
  }
  add("expected score", comparison.expected[0], comparison.expected[1]);
  return table.text();
}

std::string disagreements_text(const CardRules& rules, const std::vector<Disagreement>& disagreements) {
  constexpr std::size_t most_shown = 8;
  if (disagreements.empty())
    return "On every first throw of this turn, the best move for the mean is best for the target too.\n";
  Table table("llrlr", {"Throw", "For the target", "Chance", "For the mean", "Chance"});
  for (const Disagreement& one : std::span(disagreements).first(std::min(most_shown, disagreements.size()))) {
    table.add({rules.hands().dice(one.roll).text(" "), move_text(rules, one.for_goal.move),
               percent(one.for_goal.chance.value_or(0)), move_text(rules, one.for_mean.move),
               percent(one.for_mean.chance.value_or(0))});
  }
  return fmt::format("The two disagree on {} of this turn's {} first throws, most of all on these:\n\n{}",
                     disagreements.size(), rules.hands().roll_count(), table.text());
}

}  // namespace rollwise::impl::cli
