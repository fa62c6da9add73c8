#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "formats/json/solve_json.hpp"
#include "formats/words/card_words.hpp"
#include "shared_options.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

std::string keep_text(const Odds& odds, DiceKind kind) {
  if (!odds.keep || odds.chance == 0) return "";
  if (odds.keep->size() == kind.count) return "made";
  return odds.keep->size() == 0 ? "none" : odds.keep->text(" ");
}

void print_odds(const RuleSet& rules, const OddsQuestion& question, const std::vector<Odds>& all) {
  const Hands& hands = rules.hands();
  Table table("lrrrl", {"", "Chance", "Odds", question.throws == 1 ? "Of " + grouped(hands.outcomes()) : "",
                        question.from ? "Keep" : ""});
  for (const Odds& odds : all) {
    table.add({odds.id, percent(odds.chance), one_in(odds.chance), odds.count ? grouped(*odds.count) : "",
               keep_text(odds, hands.kind())});
  }
  const std::string throws = question.from ? fmt::format("{} from {}", counted(question.throws, "more throw"),
                                                         hands.dice(*question.from).text(" "))
                                           : counted(question.throws, "throw");
  print("{}: {}{}.\n\n{}", rules.name(), throws,
        question.throws > 1 || question.from ? ", playing for each alone" : "", table.text());
  if (question.match) print("\n{}", wrapped("The pattern is " + describe(*question.match) + "."));
}

class OddsCommand : public Command {
 public:
  Usage usage() override {
    return {"odds",
            "The exact chance of each box, rank or pattern",
            {"rollwise odds --rules bobing", "rollwise odds --match AAAAA --throws 3",
             "rollwise odds --from 12246 --throws 2"},
            {{"DICE", "", "The rest of the --from roll, when it is typed with spaces", &more_dice_},
             rules_.argument(),
             {"--match", "PATTERN", "A pattern such as AAABB; several between commas match when any does",
              &patterns_},
             {"--throws", "N", "Throws to come (default: 1, or the turn's rerolls with --from)", &throws_, 1,
              max_odds_throws},
             {"--from", "ROLL", "Start with these dice, and show what to keep", &from_},
             json_flag(json_)}};
  }

  Exit run() override {
    if (!more_dice_.empty() && !from_) throw UsageError("give the dice in hand with --from");
    const RuleSet rules = rules_.load();
    const int rerolls = from_ && !rules.is_ladder() ? std::max(1, rules.card().throws() - 1) : 1;
    OddsQuestion question{.throws = static_cast<int>(throws_.value_or(rerolls))};
    if (from_) question.from = parse_roll(*from_ + ' ' + joined(more_dice_), rules.hands());
    if (!patterns_.empty()) question.match = parse_condition(patterns_, rules.hands().kind());
    const std::vector<Odds> odds = compute_odds(rules, question);
    if (json_) {
      print_json([&](JsonWriter& json) { write_odds(json, rules.hands(), question, odds); });
    } else {
      print_odds(rules, question, odds);
    }
    return Exit::done;
  }

 private:
  RulesOption rules_{"yahtzee"};
  std::vector<std::string> patterns_;
  std::optional<std::int64_t> throws_;
  std::optional<std::string> from_;
  std::vector<std::string> more_dice_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> odds_command() {
  return std::make_unique<OddsCommand>();
}

}  // namespace rollwise::impl::cli
