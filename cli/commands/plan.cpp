#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "analysis/party/event.hpp"
#include "formats/json/plan_json.hpp"
#include "shared_options.hpp"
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
      throw UsageError(fmt::format("--stock takes whole numbers from 0 to {} between commas, not {}",
                                   max_prize_count, quoted_text(piece)));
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
            "A Bo Bing party's forecast: how long it takes, and what to buy",
            {"rollwise plan --players 10 --tables 30",
             "rollwise plan --tables 30 --minutes 45 --seconds-per-throw 8"},
            {rules_.argument(),
             {"--players", "N", "Players at each table (default: 10)", &players_, min_seats, max_seats},
             {"--tables", "N", "Tables, each with its own stock (default: 1)", &tables_, 1, max_tables},
             {"--stock", "N,N,...", "A table's prizes, in prize order (default: the rules')", &stock_},
             {"--seconds-per-throw", "S", "The pace of play (default: 10)", &seconds_, 0, longest_throw},
             {"--minutes", "M", "Recommend a stock that lets every table finish in time", &minutes_, 0,
              longest_party},
             {"--confidence", "PERCENT", "How sure --minutes must be (default: 95)", &confidence_, 0, 100},
             {"--simulate", "", "Simulate every figure, even those that can be exact", &simulate_},
             {"--games", "N", "Tables to simulate (default: about a second's worth at most)", &games_, 100,
              max_simulated_games},
             {"--seed", "N", "The simulation's seed (default: 1)", &seed_},
             json_flag(json_),
             threads_.argument()}};
  }

  Exit run() override {
    const std::optional<Deadline> deadline = read_deadline();
    const RuleSet rule_set = rules_.load();
    const LadderRules& rules = rule_set.ladder();
    const Party party = read_party(rules);
    const Sampling sampling{seed_.value_or(Sampling().seed), static_cast<int>(games_.value_or(0)), simulate_};
    const Job job{.threads = threads_.count(), .progress = show_progress};
    const Forecast expected = forecast(rules, party, sampling, job);
    std::optional<Recommendation> advice;
    if (deadline) advice = recommend(rules, party, expected, *deadline, sampling, job);

    if (json_) {
      print_json([&](JsonWriter& json) {
        json.field("rules", rule_set.name());
        write_forecast(json, rules, party, expected);
        if (advice) write_recommendation(json, rules, party, *advice);
      });
    } else {
      print("{}\n{}", party_heading(rule_set, party),
            advice ? recommendation_text(rules, party, *advice) : forecast_text(rules, party, expected));
    }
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
    } catch (const Error& error) {
      throw UsageError(error.cause());
    }
    return party;
  }

  [[nodiscard]] std::optional<Deadline> read_deadline() const {
    if (!minutes_) {
      if (confidence_) throw UsageError("--confidence needs --minutes");
      return std::nullopt;
    }
    if (*minutes_ <= 0) throw UsageError("--minutes must be more than 0");
    Deadline deadline{*minutes_};
    if (!confidence_) return deadline;
    // Nobody wants to be less than 1% sure, so 0.95 can only mean 95%.
    deadline.confidence = *confidence_ <= 1 ? *confidence_ : *confidence_ / 100;
    if (deadline.confidence <= 0 || deadline.confidence >= 1)
      throw UsageError("--confidence must be above 0 and below 100 percent: dice promise nothing");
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
