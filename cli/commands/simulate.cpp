#include <fcntl.h>

#include <algorithm>
#include <filesystem>

#include "platform/files.hpp"
#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "formats/records/card_record.hpp"
#include "job_options.hpp"
#include "position_options.hpp"
#include "formats/json/game_json.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"
#include "views/solve_view.hpp"

namespace rollwise::impl::cli {
namespace {

constexpr std::int64_t most_games = 1'000'000'000'000;

// Records can be made again from the seed, so they skip the sync that a game in play gets.
void write_new_file(const std::string& path, std::string_view text) {
  const FileDescriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (!file.is_open()) fail_system(path, "cannot create it");
  write_all(file.get(), text, path);
}

class SimulateCommand : public Command {
 public:
  Usage usage() override {
    return {"simulate",
            "Many games by a stated strategy",
            {"rollwise simulate --games 10000 --seed 1",
             "rollwise simulate --strategy greedy --games 20 --records games"},
            job_.after({{"--games", "N", "How many games (default: 10000)", &games_, 1, most_games},
                        {.name = "--strategy",
                         .value = "NAME",
                         .help = "optimal (default), target, greedy or random",
                         .target = &strategy_,
                         .choices = strategies_},
                        target_argument(target_),
                        {"--records", "FOLDER", "Write each game's record there", &folder_},
                        rules_.argument(),
                        seed_.argument(),
                        json_flag(json_)})};
  }

  Exit run() override {
    const std::string strategy = strategy_.value_or(target_ ? "target" : "optimal");
    if ((strategy == "target") != target_.has_value())
      throw UsageError("--target goes with the target strategy, and no other");
    Solver solver(rules_.load(), job_.job());
    Simulation simulation{static_cast<Strategy>(std::find(strategies_.begin(), strategies_.end(), strategy) -
                                                strategies_.begin()),
                          narrowed(target_).value_or(0), games_.value_or(10'000), seed_.value()};
    if (folder_) simulation.record = recorder(*folder_, simulation.games);
    const SimulationResult result = simulate(solver, simulation);
    if (json_) {
      print_json([&](JsonWriter& json) {
        json.field("rules", solver.rule_set().name());
        json.field("strategy", strategy);
        write_simulation(json, simulation, result);
      });
      return Exit::done;
    }
    print("{}: {} by the {} strategy, with --seed {}.\nMean {:.2f}", solver.rule_set().name(),
          counted(simulation.games, "game"), strategy, simulation.seed, result.mean);
    if (simulation.games > 1)
      print(", 95% confidence interval {:.2f} to {:.2f}", result.mean - result.margin,
            result.mean + result.margin);
    if (target_)
      print("; {} reached {}", percent(result.scores.chance_of_at_least(simulation.target)), *target_);
    print(".\n{}", distribution_text(result.scores));
    return Exit::done;
  }

 private:
  static decltype(Simulation::record) recorder(const std::string& folder, std::int64_t games) {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    if (error) fail(Place{folder}, "cannot create the folder: {}", error.message());
    return [folder, digits = std::to_string(games).size()](std::int64_t number, const CardGame& game) {
      write_new_file(fmt::format("{}/game-{:0{}}.txt", folder, number, digits), write_card_game(game));
    };
  }

  std::vector<std::string> strategies_{"optimal", "target", "greedy", "random"};
  RulesOption rules_{"yahtzee"};
  JobOptions job_;
  SeedOption seed_;
  std::optional<std::int64_t> games_;
  std::optional<std::string> strategy_;
  std::optional<std::int64_t> target_;
  std::optional<std::string> folder_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> simulate_command() {
  return std::make_unique<SimulateCommand>();
}

}  // namespace rollwise::impl::cli
