#include <cmath>

#include "views/show.hpp"

namespace rollwise::impl::cli {

namespace {

std::string distribution_text(const Distribution& scores) {
  std::vector<std::string> percents{worded("cli.heading.percentile")};
  std::vector<std::string> values{worded("cli.heading.score")};
  for (const int share : reported_percentiles) {
    percents.push_back(std::to_string(share));
    values.push_back(std::to_string(scores.percentile(share / 100.0)));
  }
  Grid percentiles("lr", percents);
  percentiles.add(values);
  return worded("cli.solve.spread", scores.standard_deviation(), scores.percentile(0.5), scores.first(),
                scores.last(), percentiles.text(), histogram(scores.first(), scores.chances()));
}

std::string outlook_text(const CardRules& rules, const CardState& state, const CardOutlook& outlook) {
  Grid table("lrrl", {worded("cli.heading.box"), worded("cli.heading.mean"), worded("cli.heading.zeroed"),
                      worded("cli.heading.usual-rounds")});
  std::vector<Message> idle;
  for (int box = 0; box < rules.box_count(); ++box) {
    if (!rules.is_open(state, box)) continue;
    const auto& [mean, zeroed, mean_square, rounds] = outlook.boxes[box];
    table.add({worded(label(rules.boxes()[box])), figures("{:.2f}", mean), percent(zeroed),
               rounds[0] == rounds[2] ? std::to_string(rounds[0])
                                      : worded("card-words.range", rounds[0], rounds[2])});
    if (hardly_matters(rules, outlook, box)) idle.push_back(label(rules.boxes()[box]));
  }
  if (rules.joker().extra > 0) table.add({worded("cli.row.extras"), figures("{:.2f}", outlook.mean_extras)});
  if (rules.spread_boxes() != 0)
    table.add({worded("cli.row.spread"), figures("{:.2f}", outlook.mean_spreads)});
  const std::string bonus =
      rules.bonus().points > 0 ? worded("cli.solve.bonus", percent(outlook.bonus_chance())) : "";
  return fmt::format(
      "{}\n{}{}{}", distribution_text(outlook.scores), table.text(), bonus,
      idle.empty() ? "" : '\n' + wrapped(worded("cli.solve.hardly-matters", idle, idle.size())));
}

std::string disagreements_text(const CardRules& rules, const std::vector<Disagreement>& disagreements) {
  constexpr std::size_t most_shown = 8;
  if (disagreements.empty()) return worded("cli.solve.agree");
  Grid table("llrlr",
             {worded("cli.heading.throw"), worded("cli.heading.for-the-target"), worded("cli.heading.chance"),
              worded("cli.heading.for-the-mean"), worded("cli.heading.chance")});
  for (const Disagreement& one : std::span(disagreements).first(std::min(most_shown, disagreements.size()))) {
    table.add({rules.hands().dice(one.roll).text(" "), worded(describe(rules, one.for_goal.move)),
               percent(one.for_goal.chance.value_or(0)), worded(describe(rules, one.for_mean.move)),
               percent(one.for_mean.chance.value_or(0))});
  }
  return worded("cli.solve.disagree", disagreements.size(), rules.hands().roll_count(), table.text());
}

std::string wins_text(const std::optional<SimulationResult::Wins>& wins) {
  if (!wins) return "";
  return wrapped(
      worded("cli.solve.wins", percent(wins->counted), percent(wins->estimate), 100 * wins->margin));
}

}  // namespace

std::string text_of(const Solution& solution) {
  const auto& [rule_set, position, target, outlook, expected, skill, margin] = solution;
  const CardRules& rules = rule_set.card();
  if (margin)
    return wrapped(worded("cli.solve.estimated", title_of(rule_set, language()), expected, *margin));
  std::string text =
      worded(position.state == rules.empty_card() ? "cli.solve.expects" : "cli.solve.expects-from-card",
             title_of(rule_set, language()), expected) +
      '\n';
  if (outlook) text += outlook_text(rules, position.state, *outlook);
  if (outlook && skill) text += '\n' + wrapped(worded(skill_against_luck(*skill, outlook->scores)));
  if (!target) return text;
  return fmt::format(
      "{}\n{}\n{}", text,
      worded("cli.solve.target", target->points, percent(target->chance), percent(target->chance_for_mean)),
      disagreements_text(rules, target->disagreements));
}

std::string text_of(const Trained& trained) {
  Message use("cli.train.in-use");
  if (trained.games_in_use > trained.games) use = Message("cli.train.outdone", trained.games_in_use);
  if (trained.optimum) use = Message("cli.train.solved", *trained.optimum);
  return wrapped(worded("cli.train.learned", title_of(trained.rules, language()), trained.games,
                        std::to_string(trained.seed), trained.mean, trained.margin, use));
}

std::string text_of(const DuelSolution& solution) {
  const RuleSet& rules = solution.rules;
  const Duel& duel = solution.duel;
  const char* for_mean = duel.for_mean == 0 ? "cli.solve.player-for-mean" : "cli.solve.opponent-for-mean";
  return wrapped(
      worded("cli.solve.duel", title_of(rules, language()), solution.chance,
             with_omissions(rules.card(), Message(duel.for_mean ? for_mean : "cli.solve.both-to-win"))));
}

std::string text_of(const Simulated& simulated) {
  const auto& [rules, simulation, result] = simulated;
  const bool has_target = simulation.strategy == Strategy::target;
  return worded("cli.solve.simulated", title_of(rules, language()), simulation.games,
                simulation.strategy_name(), std::to_string(simulation.seed), result.mean,
                Message(simulation.games > 1 ? "cli.solve.interval" : "", result.mean - result.margin,
                        result.mean + result.margin),
                Message(has_target ? "cli.solve.reached" : "",
                        percent(result.scores.chance_of_at_least(simulation.target)), simulation.target)) +
         (result.is_exact ? "" : worded("cli.solve.by-estimates")) +
         (simulation.games > 1 ? wins_text(result.wins) : "") + distribution_text(result.scores);
}

std::string text_of(const RulesComparison& answer) {
  const GameComparison& comparison = answer.figures;
  const std::size_t after = answer.first_is_new ? 0 : 1;
  const std::size_t before = 1 - after;
  Grid table("lr", {worded("cli.heading.mean-points"), worded("cli.comparison.old"),
                    worded("cli.comparison.new"), worded("cli.comparison.change")});
  const auto add = [&](const std::string& name, std::array<std::optional<double>, 2> means) {
    const auto cell = [](std::optional<double> mean) { return mean ? figures("{:.2f}", *mean) : "-"; };
    table.add({name, cell(means[before]), cell(means[after]),
               change_text(means[after].value_or(0) - means[before].value_or(0))});
  };
  for (const GameComparison::Row& row : comparison.rows) {
    const auto mean = [](const auto& result) { return result ? std::optional(result->mean) : std::nullopt; };
    add(worded(label(row.box)), {mean(row.results[0]), mean(row.results[1])});
  }
  for (const auto& [name, means] : {std::pair{worded("cli.row.bonus"), comparison.mean_bonus},
                                    {worded("cli.row.extras"), comparison.mean_extras}}) {
    if (means[0] + means[1] > 0) add(name, {means[0], means[1]});
  }
  add(worded("cli.row.expected"), {comparison.expected[0], comparison.expected[1]});
  if (const auto& chances = comparison.bonus_chance; chances[0] + chances[1] > 0) {
    table.add({worded("cli.comparison.bonus-earned"), percent(chances[before]), percent(chances[after]),
               change_text(100 * (chances[after] - chances[before])) + "%"});
  }
  return worded("cli.comparison.sides", title_of(answer.rules[before], language()),
                title_of(answer.rules[after], language())) +
         table.text();
}

}  // namespace rollwise::impl::cli
