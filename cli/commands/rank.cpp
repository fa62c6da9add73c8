#include "commands/commands.hpp"
#include "platform/text.hpp"

#include "options.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

std::string explanation(const LadderRules& rules, RollId roll) {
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
                outcomes, one_in(static_cast<double>(rules.ways(index)) / static_cast<double>(outcomes)));
}

class RankCommand : public Command {
 public:
  Usage usage() override {
    return {"rank",
            {"rollwise rank 144414", "rollwise rank --explain 1 2 3 4 5 6",
             "rollwise rank --compare 111116 666665"},
            {{"ROLL", "", &dice_},
             rules_.argument(),
             rules_.changes(),
             {"--explain", "", &explain_},
             {"--compare", "", &compare_},
             {"--json", "", &json_}}};
  }

  Exit run() override {
    require_at_most_one({{"--explain", explain_}, {"--json", json_}});
    const RuleSet rule_set = rules_.load();
    const LadderRules& rules = rule_set.ladder();
    if (compare_) return compare(rules);
    answers_.resize(rules.hands().roll_count());
    if (!dice_.empty()) {
      const std::vector<RollId> rolls = parse_rolls(joined(dice_), rules.hands());
      if (rolls.empty()) fail("cli.rank.no-dice", joined(dice_));
      answer(rules, rolls);
      return Exit::done;
    }
    RollReader reader = open_rolls("-", rules.hands());
    for (std::vector<RollId> rolls; reader.read(rolls);) answer(rules, rolls);
    return Exit::done;
  }

 private:
  [[nodiscard]] Exit compare(const LadderRules& rules) const {
    std::vector<RollId> rolls;
    if (dice_.size() == 2) {
      for (const std::string& roll : dice_) rolls.push_back(parse_roll(roll, rules.hands()));
    } else {
      rolls = parse_rolls(joined(dice_), rules.hands());
    }
    if (rolls.size() != 2) throw UsageError("cli.rank.two-rolls", rolls.size());
    if (json_) {
      print_json([&](JsonWriter& json) { write_comparison(json, rules, rolls[0], rolls[1]); });
    } else {
      print("{}\n", worded(comparison_verdict(rules, rolls[0], rolls[1])));
    }
    return Exit::done;
  }

  void answer(const LadderRules& rules, const std::vector<RollId>& rolls) {
    std::string text;
    for (const RollId roll : rolls) {
      if (answers_[roll].empty()) answers_[roll] = line_for(rules, roll) + '\n';
      text += answers_[roll];
    }
    write_output(text);
    flush_output();
  }

  [[nodiscard]] std::string line_for(const LadderRules& rules, RollId roll) const {
    if (json_) return json_object([&](JsonWriter& json) { write_rank(json, rules, roll); });
    return explain_ ? explanation(rules, roll) : std::to_string(rules.rank_of(roll));
  }

  std::vector<std::string> dice_;
  RulesOption rules_{"bobing"};
  bool explain_ = false;
  bool compare_ = false;
  bool json_ = false;
  std::vector<std::string> answers_;  // by roll, each made when first needed
};

}  // namespace

std::unique_ptr<Command> rank_command() {
  return std::make_unique<RankCommand>();
}

}  // namespace rollwise::impl::cli
