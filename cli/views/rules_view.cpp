// Words the answers that the rules give without any solving.
#include "platform/text.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

std::string sentences_text(const std::vector<Message>& sentences) {
  std::string text;
  for (const Message& sentence : sentences) text += wrapped(worded(sentence));
  return text;
}

std::string explanation(const CardRules& rules) {
  Grid table("l", {worded("cli.heading.box"), worded("cli.heading.needs"), worded("cli.heading.scores")});
  for (const Box& box : rules.rows())
    table.add({worded(label(box)), worded(describe_needs(box)), worded(describe_points(rules, box))});
  return table.text() + '\n' + sentences_text(describe_play(rules));
}

std::string explanation(const LadderRules& rules) {
  Grid ranks("rl", {worded("cli.heading.rank"), "Id", worded("cli.heading.name"), worded("cli.heading.needs"),
                    worded("cli.heading.prize"), worded("cli.heading.ties")});
  for (int index = 0; const Rank& rank : rules.ranks()) {
    ranks.add({std::to_string(index), rank.id, Language::named("zh")(rank.names),
               worded(describe(rank.condition)),
               rank.prize < 0 ? "" : worded(label(rules.prizes()[rank.prize])),
               worded(describe_tie_breaks(rules, index))});
    ++index;
  }
  Grid prizes("llr", {worded("cli.heading.prize"), worded("cli.heading.name"), worded("cli.heading.count"),
                      rules.has_costs() ? worded("cli.heading.each") : ""});
  for (const Prize& prize : rules.prizes())
    prizes.add({prize.id, worded(both_names(prize)), std::to_string(prize.count),
                prize.cost ? priced(*prize.cost, rules.currency(), language()) : ""});
  return ranks.text() + '\n' + prizes.text() + '\n' + sentences_text(describe_customs(rules));
}

std::string keep_text(const Odds& odds, DiceKind kind) {
  if (!odds.keep || odds.chance == 0) return "";
  if (odds.keep->size() == kind.count) return worded("cli.odds.made");
  return odds.keep->size() == 0 ? worded("cli.odds.none") : odds.keep->text(" ");
}

}  // namespace

std::string text_of(const ShippedRules& /*shipped*/) {
  Grid table("l", {worded("cli.heading.name"), worded("cli.heading.kind"), worded("cli.heading.about")});
  for (const RuleSet& rules : ShippedRules::all()) {
    table.add({rules.shipped_name(), worded(rules.is_ladder() ? "cli.rules.ladder" : "cli.rules.card"),
               worded("cli.rules.about", rules.about(), title_of(rules, language()))});
  }
  return fmt::format("{}\n{}\n", table.text(), worded("cli.rules.more"));
}

std::string text_of(const RuleSet& rules) {
  return fmt::format("{}\n{}\n{}", styled(Style::bold, title_of(rules, language())),
                     rules.about().empty() ? "" : wrapped(rules.about()),
                     rules.is_ladder() ? explanation(rules.ladder()) : explanation(rules.card()));
}

std::string text_of(const RollScores& scores) {
  const CardRules& rules = scores.rules.card();
  Grid table("lrl");
  for (int box = 0; box < rules.row_count(); ++box) {
    table.add(
        {worded(label(rules.rows()[box])), std::to_string(scores.plain_points(box)),
         rules.points(scores.roll, box) > 0 ? worded(describe_provisos(rules, rules.rows()[box])) : ""});
  }
  const std::string dice = rules.hands().dice(scores.roll).text(" ");
  return worded("cli.rules.under", dice, title_of(scores.rules, language())) + "\n\n" + table.text();
}

std::string text_of(const RankedRoll& ranked) {
  const auto& [rules, roll] = ranked;
  const int index = rules.rank_of(roll);
  const Rank& rank = rules.ranks()[index];
  const std::int64_t outcomes = rules.hands().outcomes();
  std::vector<Message> prizes;
  if (rank.prize >= 0) prizes.push_back(both_names(rules.prizes()[rank.prize]));
  for (const Take take : rules.takes(roll)) {
    if (take.cause == Take::Cause::rank) continue;
    prizes.emplace_back(take.cause == Take::Cause::sweep ? "cli.rank.sweep" : "list.as-is",
                        both_names(rules.prizes()[take.prize]));
  }
  return worded("cli.rank.explained", rules.hands().dice(roll).text(" "), index, both_names(rank),
                Message(prizes.empty() ? "cli.rank.no-prize" : "list.as-is", prizes), rules.ways(index),
                outcomes, one_in(static_cast<double>(rules.ways(index)) / static_cast<double>(outcomes))) +
         '\n';
}

std::string text_of(const RollComparison& rolls) {
  return worded(comparison_verdict(rolls.rules, rolls.first, rolls.second)) + '\n';
}

std::string text_of(const OddsAnswer& answer) {
  const RuleSet& rules = answer.rules;
  const OddsQuestion& question = answer.question;
  const Hands& hands = rules.hands();
  Grid table("lrrrl", {"", worded("cli.heading.chance"), worded("cli.heading.odds"),
                       question.throws == 1 ? worded("cli.odds.of", hands.outcomes()) : "",
                       question.from ? worded("cli.heading.keep") : ""});
  for (const Odds& odds : answer.odds) {
    table.add({worded(outcome_label(rules, odds.id)), percent(odds.chance), one_in(odds.chance),
               odds.count ? count_text(*odds.count) : "", keep_text(odds, hands.kind())});
  }
  const char* heading = question.throws > 1 ? "cli.odds.throws" : "cli.odds.one-throw";
  return fmt::format(
      "{}\n\n{}{}",
      worded(question.from ? "cli.odds.from" : heading, title_of(rules, language()), question.throws,
             question.from ? hands.dice(*question.from).text(" ") : ""),
      table.text(),
      question.match ? '\n' + wrapped(worded("cli.odds.pattern", describe(*question.match))) : "");
}

}  // namespace rollwise::impl::cli
