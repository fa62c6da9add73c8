#include "commands/commands.hpp"

#include "options.hpp"
#include "platform/embedded.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

void list_shipped_rules() {
  Grid table("l", {worded("cli.heading.name"), worded("cli.heading.kind"), worded("cli.heading.about")});
  for (const EmbeddedFile& file : embedded_rules()) {
    const RuleSet rules = shipped_rules(file.name);
    table.add({rules.shipped_name(), worded(rules.is_ladder() ? "cli.rules.ladder" : "cli.rules.card"),
               worded("cli.rules.about", rules.about(), title_of(rules, language()))});
  }
  print("{}\n{}\n", table.text(), worded("cli.rules.more"));
}

void explain(const CardRules& rules) {
  Grid table("l", {worded("cli.heading.box"), worded("cli.heading.needs"), worded("cli.heading.scores")});
  for (const Box& box : rules.boxes())
    table.add({worded(label(box)), worded(describe_needs(box)), worded(describe_points(rules, box))});
  print("{}\n", table.text());
  for (const Message& sentence : describe_play(rules)) say(sentence);
}

void explain(const LadderRules& rules) {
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
                prize.cost ? priced(*prize.cost, rules.currency()) : ""});
  print("{}\n{}\n", ranks.text(), prizes.text());
  for (const Message& sentence : describe_customs(rules)) say(sentence);
}

class RulesCommand : public Command {
 public:
  Usage usage() override {
    return {"rules",
            {"rollwise rules yatzy", "rollwise rules examples/two-pairs.toml",
             "rollwise rules bobing --sheet > sheet.html"},
            {{"RULES", "", &name_},
             {"--set", "KEY=VALUE", &changes_},
             {"--toml", "", &toml_},
             {"--sheet", "", &sheet_},
             {"--json", "", &json_}}};
  }

  Exit run() override {
    require_at_most_one({{"--toml", toml_}, {"--sheet", sheet_}, {"--json", json_}});
    if (!name_) {
      if (!changes_.empty()) throw UsageError("cli.rules.needs-rules", "--set");
      if (toml_ || sheet_) throw UsageError("cli.rules.needs-rules", toml_ ? "--toml" : "--sheet");
      json_ ? print_json(write_shipped_rules) : list_shipped_rules();
      return Exit::done;
    }
    const RuleSet rules = changed_rules(load_rules(*name_), changes_);
    if (json_) {
      print_json([&](JsonWriter& json) { write_rules(json, rules); });
    } else if (sheet_) {
      write_output(rule_sheet(rules, language()));
    } else if (toml_) {
      write_output(rules.flattened());
    } else {
      print("{}\n{}\n", styled(Style::bold, title_of(rules, language())),
            rules.about().empty() ? "" : wrapped(rules.about()));
      rules.is_ladder() ? explain(rules.ladder()) : explain(rules.card());
    }
    return Exit::done;
  }

 private:
  std::optional<std::string> name_;
  std::vector<std::string> changes_;
  bool toml_ = false;
  bool sheet_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> rules_command() {
  return std::make_unique<RulesCommand>();
}

}  // namespace rollwise::impl::cli
