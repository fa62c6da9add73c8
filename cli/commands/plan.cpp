#include "commands/commands.hpp"
#include "platform/text.hpp"

#include "options.hpp"
#include "terminal/console.hpp"
#include "terminal/progress.hpp"
#include "views/plan_view.hpp"

namespace rollwise::impl::cli {
namespace {

Stock parse_stock(const std::string& text) {
  Stock stock;
  const std::string counts = folded(text) + ',';
  for (std::string_view rest = counts; !rest.empty(); rest.remove_prefix(rest.find(',') + 1)) {
    const std::string_view piece = trim(rest.substr(0, rest.find(',')));
    const auto count = whole_number(piece);
    if (!count || *count < 0 || *count > max_prize_count) {
      throw UsageError("cli.plan.bad-stock", max_prize_count, piece);
    }
    stock.push_back(static_cast<int>(*count));
  }
  return stock;
}

class PlanCommand : public Command {
 public:
  Usage usage() override {
    constexpr int longest_throw = 3600;
    constexpr int longest_party = 100'000;
    return {"plan",
            {"rollwise plan --players 10 --tables 30",
             "rollwise plan --tables 30 --minutes 45 --seconds-per-throw 8"},
            {rules_.argument(),
             rules_.changes(),
             {"--players", "N", &players_, min_seats, max_seats},
             {"--tables", "N", &tables_, 1, max_tables},
             {"--stock", "N,N,...", &stock_},
             {"--seconds-per-throw", "S", &seconds_, 0, longest_throw},
             {"--minutes", "M", &minutes_, 0, longest_party},
             {"--confidence", "PERCENT", &confidence_, 0, 100},
             {"--simulate", "", &simulate_},
             {"--games", "N", &games_, 100, max_simulated_games},
             {"--seed", "N", &seed_},
             {"--json", "", &json_},
             threads_.argument()}};
  }

  Exit run() override {
    const std::optional<Deadline> deadline = read_deadline();
    const RuleSet rule_set = rules_.load();
    const LadderRules& rules = rule_set.ladder();
    const Party party = read_party(rules);
    const Sampling sampling{seed_.value_or(Sampling().seed), static_cast<int>(games_.value_or(0)), simulate_};
    const Plan plan = Engine({.threads = threads_.count(), .progress = show_progress})
                          .plan(rule_set, party, sampling, deadline);
    json_ ? print_answer(plan) : write_output(plan_text(plan));
    return Exit::done;
  }

 private:
  [[nodiscard]] Party read_party(const LadderRules& rules) const {
    Party party{.stock = stock_ ? parse_stock(*stock_) : rules.stock()};
    party.players = static_cast<int>(players_.value_or(party.players));
    party.tables = static_cast<int>(tables_.value_or(party.tables));
    party.seconds_per_throw = seconds_.value_or(party.seconds_per_throw);
    try {
      check_party(rules, party);
    } catch (const Failure& error) {
      throw UsageError("list.as-is", error.message());
    }
    return party;
  }

  [[nodiscard]] std::optional<Deadline> read_deadline() const {
    if (!minutes_) {
      if (confidence_) throw UsageError("cli.usage.needs", "--confidence", "--minutes");
      return std::nullopt;
    }
    if (*minutes_ <= 0) throw UsageError("cli.plan.bad-minutes");
    Deadline deadline{*minutes_};
    if (!confidence_) return deadline;
    // Nobody wants to be less than 1% sure, so 0.95 can only mean 95%.
    deadline.confidence = *confidence_ <= 1 ? *confidence_ : *confidence_ / 100;
    if (deadline.confidence <= 0 || deadline.confidence >= 1) throw UsageError("cli.plan.bad-confidence");
    return deadline;
  }

  RulesOption rules_{"bobing"};
  std::optional<std::int64_t> players_;
  std::optional<std::int64_t> tables_;
  std::optional<std::string> stock_;
  std::optional<double> seconds_;
  std::optional<double> minutes_;
  std::optional<double> confidence_;
  std::optional<std::int64_t> games_;
  std::optional<std::uint64_t> seed_;
  ThreadsOption threads_;
  bool simulate_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> plan_command() {
  return std::make_unique<PlanCommand>();
}

}  // namespace rollwise::impl::cli
