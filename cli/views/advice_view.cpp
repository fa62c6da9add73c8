#include "views/advice_view.hpp"

#include "terminal/layout.hpp"

namespace rollwise::impl::cli {

std::string instruction(const CardRules& rules, const Move& move) {
  if (move.announce)
    return worded("cli.advice.announce", label(rules.rows()[rules.row_of(*move.announce)]),
                  instruction(rules, {.keep = move.keep}));
  const Fill fill = move.fill;
  if (!move.keep)
    return worded(fill.extra > 0 ? "cli.advice.score-with-extra" : "cli.advice.score", fill.points,
                  label(rules.boxes()[fill.box]), fill.extra);
  const int thrown = rules.hands().kind().count - move.keep->size();
  return worded(move.keep->size() == 0 ? "cli.advice.keep-nothing" : "cli.advice.keep", move.keep->text(" "),
                number_word(thrown), thrown);
}

std::string remark_text(const Advice& advice) {
  const auto& [rules, question, options, level, insights, error] = advice;
  const Message remark =
      remark_on_throws(rules.card(), question.position.state, question.in_hand, options[0].move);
  return remark ? wrapped(worded(remark)) : "";
}

std::string reason_text(const Advice& advice) {
  const std::optional<Reason>& reason = advice.insights.at(0).reason;
  return reason ? wrapped(worded(describe(advice.rules.card(), *reason))) : "";
}

std::string aims_text(const Advice& advice, std::size_t most) {
  const CardRules& rules = advice.rules.card();
  std::string text;
  for (const Insight& insight : std::span(advice.insights).first(std::min(most, advice.insights.size()))) {
    const Prospect prospect = insight.prospect.value_or(Prospect());
    Grid table("lr", {worded("cli.advice.ends-in", describe(rules, prospect.move)),
                      worded("cli.heading.chance"), worded("cli.heading.mean-points")});
    for (const Aim& aim : prospect.aims)
      table.add({worded(label(rules.boxes()[aim.box])), percent(aim.chance), figures("{:.2f}", aim.points)});
    text += '\n' + table.text();
    if (rules.bonus().points > 0 && prospect.bonus_chance)
      text += worded("cli.advice.bonus", percent(*prospect.bonus_chance));
  }
  return text;
}

std::string options_table(const Advice& advice, std::size_t most) {
  const CardRules& rules = advice.rules.card();
  const auto options = std::span(advice.options).first(std::min(most, advice.options.size()));
  Grid table("lr", {worded("cli.heading.move"), options[0].chance ? worded("cli.heading.chance") : "",
                    worded(advice.error > 0 ? "cli.heading.estimate" : "cli.heading.expected"),
                    worded("cli.heading.loss")});
  for (const Option& option : options) {
    table.add({worded(describe(rules, option.move)), option.chance ? percent(*option.chance) : "",
               figures("{:.2f}", option.expected), option.loss == 0 ? "" : figures("{:.2f}", option.loss)});
  }
  return table.text();
}

}  // namespace rollwise::impl::cli
