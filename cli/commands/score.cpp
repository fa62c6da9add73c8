#include "commands/commands.hpp"
#include "formats/json/rules_json.hpp"
#include "shared_options.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

class ScoreCommand : public Command {
 public:
  Usage usage() override {
    return {"score",
            "Every box's points for a roll",
            {"rollwise score 33345", "rollwise score --rules yatzy 2 2 5 5 6"},
            {{"ROLL", "", "The dice", &dice_}, rules_.argument(), json_flag(json_)}};
  }

  Exit run() override {
    if (dice_.empty()) throw UsageError("score needs a roll");
    const RuleSet rule_set = rules_.load();
    const CardRules& rules = rule_set.card();
    const RollId roll = parse_roll(joined(dice_), rules.hands());
    if (json_) {
      print_json([&](JsonWriter& json) { write_score(json, rules, roll); });
      return Exit::done;
    }
    Table table("lr");
    for (int box = 0; box < rules.box_count(); ++box) {
      table.add({rules.boxes()[box].id, std::to_string(rules.points(roll, box))});
    }
    print("{} under {}\n\n{}", rules.hands().dice(roll).text(" "), rule_set.name(), table.text());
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
