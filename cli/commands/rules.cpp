#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "formats/sheet/rule_sheet.hpp"
#include "formats/json/rules_json.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/ladder_words.hpp"
#include "formats/rules/shipped.hpp"
#include "shared_options.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
namespace {

void list_shipped_rules() {
  Table table("l", {"Name", "Kind", "About"});
  for (const ShippedFile& file : shipped_files()) {
    const RuleSet rules = RuleSet::shipped(file.name);
    table.add({rules.shipped_name(), rules.is_ladder() ? "ladder" : "card", rules.about()});
  }
  print("{}\n`rollwise rules NAME` explains one.\n", table.text());
}

void explain(const CardRules& rules) {
  Table table("l", {"Box", "Needs", "Scores"});
  for (const Box& box : rules.boxes()) table.add({box.id, describe(box.condition), describe_points(box)});
  print("{}\n", table.text());
  for (const std::string& sentence : describe_play(rules)) write_output(wrapped(sentence));
}

void explain(const LadderRules& rules) {
  Table ranks("rl", {"Rank", "Id", "", "Needs", "Prize", "Between equals"});
  for (int index = 0; const Rank& rank : rules.ranks()) {
    ranks.add({std::to_string(index), rank.id, rank.chinese, describe(rank.condition),
               rank.prize < 0 ? "" : rules.prizes()[rank.prize].id,
               describe_tie_breaks(rules, index).english});
    ++index;
  }
  Table prizes("lllr", {"Prize", "Name", "", "Count", rules.has_costs() ? "Each" : ""});
  for (const Prize& prize : rules.prizes()) {
    prizes.add({prize.id, prize.english, prize.chinese, std::to_string(prize.count),
                prize.cost ? priced(*prize.cost, rules.currency()) : ""});
  }
  print("{}\n{}\n", ranks.text(), prizes.text());
  for (const Wording& sentence : describe_customs(rules)) write_output(wrapped(sentence.english));
}

class RulesCommand : public Command {
 public:
  Usage usage() override {
    return {
        "rules",
        "List the rule sets, or check one and explain it",
        {"rollwise rules yatzy", "rollwise rules examples/two-pairs.toml",
         "rollwise rules bobing --sheet > sheet.html"},
        {{"RULES", "", "A shipped name or a rule file", &name_},
         {"--toml", "", "Print the rules as one complete rule file", &toml_},
         {"--sheet", "", "Print one A4 page of HTML: the rules for a table, or a blank scorecard", &sheet_},
         json_flag(json_)}};
  }

  Exit run() override {
    require_at_most_one({{"--toml", toml_}, {"--sheet", sheet_}, {"--json", json_}});
    if (!name_) {
      if (toml_ || sheet_) throw UsageError(fmt::format("{} needs a rule set", toml_ ? "--toml" : "--sheet"));
      json_ ? print_json(write_shipped_rules) : list_shipped_rules();
      return Exit::done;
    }
    const RuleSet rules = RuleSet::load(*name_);
    if (json_) {
      print_json([&](JsonWriter& json) { write_rules(json, rules); });
    } else if (sheet_) {
      write_output(rule_sheet(rules));
    } else if (toml_) {
      write_output(rules.flattened());
    } else {
      print("{}\n{}\n", styled(Style::bold, rules.name()),
            rules.about().empty() ? "" : wrapped(rules.about()));
      rules.is_ladder() ? explain(rules.ladder()) : explain(rules.card());
    }
    return Exit::done;
  }

 private:
  std::optional<std::string> name_;
  bool toml_ = false;
  bool sheet_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> rules_command() {
  return std::make_unique<RulesCommand>();
}

}  // namespace rollwise::impl::cli
