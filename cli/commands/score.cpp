#include "commands/commands.hpp"

#include "options.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

class ScoreCommand : public Command {
 public:
  Usage usage() override {
    return {"score",
            {"rollwise score 33345", "rollwise score --rules yatzy 2 2 5 5 6"},
            {{"ROLL", "", &dice_}, rules_.argument(), rules_.changes(), {"--json", "", &json_}}};
  }

  Exit run() override {
    if (dice_.empty()) throw UsageError("cli.rules.needs-roll");
    const RuleSet rule_set = rules_.load();
    const CardRules& rules = rule_set.card();
    const RollId roll = parse_roll(joined(dice_), rules.hands());
    if (json_) {
      print_json([&](JsonWriter& json) { write_score(json, rules, roll); });
      return Exit::done;
    }
    Grid table("lrl");
    for (int box = 0; box < rules.box_count(); ++box) {
      const int points = rules.points(roll, box);
      const int plain =
          rules.on_throw({box, points}, rules.throws()).points;  // before any throw, so with no bonus
      table.add({worded(label(rules.boxes()[box])), std::to_string(plain),
                 points > 0 ? worded(describe_provisos(rules, rules.boxes()[box])) : ""});
    }
    print("{}\n\n{}",
          worded("cli.rules.under", rules.hands().dice(roll).text(" "), title_of(rule_set, language())),
          table.text());
    return Exit::done;
  }

 private:
  std::vector<std::string> dice_;
  RulesOption rules_{"yahtzee"};
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> score_command() {
  return std::make_unique<ScoreCommand>();
}

}  // namespace rollwise::impl::cli
