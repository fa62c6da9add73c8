#include "commands/commands.hpp"
#include "platform/text.hpp"

#include "options.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

std::string keep_text(const Odds& odds, DiceKind kind) {
  if (!odds.keep || odds.chance == 0) return "";
  if (odds.keep->size() == kind.count) return worded("cli.odds.made");
  return odds.keep->size() == 0 ? worded("cli.odds.none") : odds.keep->text(" ");
}

void print_odds(const OddsAnswer& answer) {
  const auto& [rules, question, all] = answer;
  const Hands& hands = rules.hands();
  Grid table("lrrrl", {"", worded("cli.heading.chance"), worded("cli.heading.odds"),
                       question.throws == 1 ? worded("cli.odds.of", hands.outcomes()) : "",
                       question.from ? worded("cli.heading.keep") : ""});
  for (const Odds& odds : all) {
    table.add({worded(outcome_label(rules, odds.id)), percent(odds.chance), one_in(odds.chance),
               odds.count ? grouped(*odds.count) : "", keep_text(odds, hands.kind())});
  }
  const char* heading = question.throws > 1 ? "cli.odds.throws" : "cli.odds.one-throw";
  print("{}\n\n{}",
        worded(question.from ? "cli.odds.from" : heading, title_of(rules, language()), question.throws,
               question.from ? hands.dice(*question.from).text(" ") : ""),
        table.text());
  if (question.match) print("\n{}", wrapped(worded("cli.odds.pattern", describe(*question.match))));
}

class OddsCommand : public Command {
 public:
  Usage usage() override {
    return {"odds",
            {"rollwise odds --rules bobing", "rollwise odds --match AAAAA --throws 3",
             "rollwise odds --from 12246 --throws 2"},
            {{"DICE", "", &more_dice_},
             rules_.argument(),
             rules_.changes(),
             {"--match", "PATTERN", &patterns_},
             {"--throws", "N", &throws_, 1, max_odds_throws},
             {"--from", "ROLL", &from_},
             {"--csv", "", &csv_},
             {"--json", "", &json_}}};
  }

  Exit run() override {
    require_at_most_one({{"--csv", csv_}, {"--json", json_}});
    if (!more_dice_.empty() && !from_) throw UsageError("cli.odds.needs-from");
    const RuleSet rules = rules_.load();
    const auto from =
        from_ ? std::optional(parse_roll(*from_ + ' ' + joined(more_dice_), rules.hands())) : std::nullopt;
    const OddsAnswer answer = Engine::odds(rules, narrowed(throws_), from, patterns_);
    if (csv_) {
      write_output(odds_csv(answer.odds, file_language()));
    } else {
      json_ ? print_answer(answer) : print_odds(answer);
    }
    return Exit::done;
  }

 private:
  RulesOption rules_{"yahtzee"};
  std::vector<std::string> patterns_;
  std::optional<std::int64_t> throws_;
  std::optional<std::string> from_;
  std::vector<std::string> more_dice_;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> odds_command() {
  return std::make_unique<OddsCommand>();
}

}  // namespace rollwise::impl::cli
