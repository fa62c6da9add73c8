#include "commands/commands.hpp"
#include "job_options.hpp"
#include "position_options.hpp"
#include "formats/json/solve_json.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"
#include "views/solve_view.hpp"

namespace rollwise::impl::cli {
namespace {

struct TargetResult {
  int target;
  double chance;
  double chance_for_mean;
  std::vector<Disagreement> disagreements;
};

TargetResult solve_target(Solver& solver, const Position& position, int target) {
  const Goal goal{.target = target};
  require_outlook_memory(solver.rules(), {position}, solver.job());
  TargetResult result{target, std::min(solver.chances(position, goal)->value(position), 1.0)};
  result.disagreements = opening_disagreements(solver, position, goal);
  result.chance_for_mean = solver.chance_playing_for_mean(position, std::nullopt, goal);
  return result;
}

class SolveCommand : public Command {
 public:
  Usage usage() override {
    return {
        "solve",
        "What a game is worth under optimal play",
        {"rollwise solve --rules yatzy", "rollwise solve --distribution",
         "rollwise solve --compare examples/two-pairs.toml"},
        job_.after({rules_.argument(),
                    card_argument(card_),
                    {"--distribution", "", "Give the exact distribution of the final score", &distribution_},
                    target_argument(target_),
                    {"--compare", "NAME|FILE", "Show what these other rules change", &compare_},
                    json_flag(json_)})};
  }

  Exit run() override {
    require_at_most_one({{"--compare", compare_.has_value()}, {"--card", card_.has_value()}});
    require_at_most_one({{"--compare", compare_.has_value()}, {"--target", target_.has_value()}});
    require_at_most_one({{"--compare", compare_.has_value()}, {"--distribution", distribution_}});
    Solver solver(rules_.load(), job_.job());
    compare_ ? compare(solver, *compare_) : solve(solver);
    return Exit::done;
  }

 private:
  void compare(Solver& solver, const std::string& other_rules) {
    Solver other(RuleSet::load(other_rules), job_.job());
    const GameComparison comparison = compare_games(solver, other);
    const std::array names{solver.rule_set().name(), other.rule_set().name()};
    if (json_) {
      print_json([&](JsonWriter& json) { write_comparison(json, comparison, names); });
    } else {
      write_output(comparison_text(comparison, names));
    }
  }

  void solve(Solver& solver) const {
    const CardRules& rules = solver.rules();
    const Position position = parse_position(card_, "--card", rules);
    const auto target =
        target_ ? std::optional(solve_target(solver, position, static_cast<int>(*target_))) : std::nullopt;
    const auto outlook = distribution_ ? std::optional(solver.outlook({position})) : std::nullopt;
    const double expected = solver.expected(position);
    if (json_) {
      print_json([&](JsonWriter& json) {
        json.field("rules", solver.rule_set().name());
        json.field("expected", expected);
        if (outlook) write_outlook(json, rules, position.state.open, *outlook);
        if (!target) return;
        json.field("target", target->target);
        json.field("chance", target->chance);
        json.field("chance_for_mean", target->chance_for_mean);
        write_disagreements(json, rules, target->disagreements);
      });
      return;
    }
    print("{}: optimal play expects {:.10f} points{}.\n", solver.rule_set().name(), expected,
          card_ ? " from this card" : "");
    if (outlook) write_output(outlook_text(rules, position.state.open, *outlook));
    if (target) {
      print("\nThe chance of at least {} is {} playing for it, and {} playing for the mean.\n{}",
            target->target, percent(target->chance), percent(target->chance_for_mean),
            disagreements_text(rules, target->disagreements));
    }
  }

  RulesOption rules_{"yahtzee"};
  JobOptions job_;
  std::optional<std::string> card_;
  std::optional<std::int64_t> target_;
  std::optional<std::string> compare_;
  bool distribution_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> solve_command() {
  return std::make_unique<SolveCommand>();
}

}  // namespace rollwise::impl::cli
