

#include "commands/commands.hpp"
#include "options.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {
namespace {

class GenerateCommand : public Command {
 public:
  Usage usage() override {
    return {"generate",
            {"rollwise generate --games 100 --kind edge --seed 1"},
            {{"--games", "N", &games_},
             {.name = "--kind", .value = "KIND", .target = &kind_, .choices = kinds_},
             rules_.argument(),
             rules_.changes(),
             seed_.argument()}};
  }

  Exit run() override {
    const RuleSet rules = rules_.load();
    const auto kind = static_cast<GameKind>(
        std::find(kinds_.begin(), kinds_.end(), kind_.value_or(kinds_[0])) - kinds_.begin());
    const std::uint64_t seed = seed_.value();
    if (kind == GameKind::openings)
      require_at_most_one({{"--kind openings", true}, {"--games", games_.has_value()}});
    if (kind != GameKind::openings && !seed_.is_given() && is_terminal(Stream::error))
      note(worded("cli.best.seed", std::to_string(seed)));
    generate_games(rules, kind, seed, games_.value_or(1), write_output);
    return Exit::done;
  }

 private:
  std::vector<std::string> kinds_{game_kind_names.begin(), game_kind_names.end()};
  std::optional<std::int64_t> games_;
  std::optional<std::string> kind_;
  RulesOption rules_{"uva10149"};
  SeedOption seed_;
};

}  // namespace

std::unique_ptr<Command> generate_command() {
  return std::make_unique<GenerateCommand>();
}

}  // namespace rollwise::impl::cli
