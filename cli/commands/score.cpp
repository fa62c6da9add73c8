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
            {{"ROLL", "", &dice_}, rules_.argument(), {"--json", "", &json_}}};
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
    Grid table("lr");
    for (int box = 0; box < rules.box_count(); ++box) {
      table.add({worded(label(rules.boxes()[box])), std::to_string(rules.points(roll, box))});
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
