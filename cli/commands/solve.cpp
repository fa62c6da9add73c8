#include "commands/commands.hpp"
#include "options.hpp"

#include "terminal/console.hpp"
#include "views/solve_view.hpp"

namespace rollwise::impl::cli {
namespace {

class SolveCommand : public Command {
 public:
  Usage usage() override {
    return {
        "solve",
        {"rollwise solve --rules yatzy", "rollwise solve --distribution",
         "rollwise solve --duel --rules yatzy-forced", "rollwise solve --compare examples/two-pairs.toml"},
        options_.after({rules_.argument(),
                        rules_.changes(),
                        {"--card", "CARD", &card_},
                        rare({"--saved", "N", &saved_, 0, max_target}),
                        {"--distribution", "", &distribution_},
                        {"--target", "T", &target_, 0, max_target},
                        {"--duel", "", &duel_},
                        opponent_.argument(),
                        opponent_.saved(),
                        rare({.name = "--for-mean",
                              .value = "WHO",
                              .target = &for_mean_,
                              .choices = {"player", "opponent"}}),
                        {"--compare", "NAME|FILE", &compare_},
                        {"--csv", "", &csv_},
                        {"--json", "", &json_}})};
  }

  Exit run() override {
    if (csv_) require_at_most_one({{"--distribution", distribution_}, {"--target", target_.has_value()}});
    require_at_most_one({{"--csv", csv_}, {"--json", json_}});
    require_at_most_one({{"--compare", compare_.has_value()}, {"--card", card_.has_value()}});
    require_at_most_one({{"--compare", compare_.has_value()}, {"--saved", saved_.has_value()}});
    require_at_most_one({{"--compare", compare_.has_value()}, {"--target", target_.has_value()}});
    require_at_most_one({{"--compare", compare_.has_value()}, {"--distribution", distribution_}});
    for (const auto& flag : {std::pair{"--compare", compare_.has_value()},
                             {"--target", target_.has_value()},
                             {"--distribution", distribution_}})
      require_at_most_one({{"--duel", duel_}, flag});
    if (!duel_ && (opponent_.is_given() || for_mean_)) throw UsageError("cli.solve.needs-duel");
    const RuleSet rules = rules_.load();
    const Engine engine = options_.engine();
    if (duel_) return solve_duel(engine, rules);
    if (!compare_) {
      const Solution solution = engine.solve(rules, parse_position(card_, "--card", rules.card(), saved_),
                                             distribution_, narrowed(target_));
      json_ ? print_answer(solution)
            : write_output(csv_ ? solution.csv(file_language()) : solution_text(solution));
      return Exit::done;
    }
    const RuleSet other = load_rules(*compare_);
    const GameComparison comparison = engine.compare(rules, other);
    if (json_) {
      print_json([&](JsonWriter& json) { write_comparison(json, comparison, {rules.name(), other.name()}); });
    } else if (csv_) {
      write_output(comparison_csv(comparison, {rules.name(), other.name()}, file_language()));
    } else {
      write_output(comparison_text(comparison, {title_of(rules, language()), title_of(other, language())}));
    }
    return Exit::done;
  }

 private:
  [[nodiscard]] Exit solve_duel(const Engine& engine, const RuleSet& rules) const {
    Duel duel{{parse_position(card_, "--card", rules.card(), saved_), opponent_.position(rules.card())}};
    if (for_mean_) duel.for_mean = for_mean_ == "player" ? 0 : 1;
    const DuelSolution solution = engine.solve_duel(rules, duel);
    json_ ? print_answer(solution) : write_output(csv_ ? solution.csv(file_language()) : duel_text(solution));
    return Exit::done;
  }

  RulesOption rules_{"yahtzee"};
  EngineOptions options_;
  std::optional<std::string> card_;
  std::optional<std::int64_t> saved_;
  std::optional<std::int64_t> target_;
  std::optional<std::string> compare_;
  OpponentOption opponent_;
  std::optional<std::string> for_mean_;
  bool duel_ = false;
  bool distribution_ = false;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> solve_command() {
  return std::make_unique<SolveCommand>();
}

}  // namespace rollwise::impl::cli
