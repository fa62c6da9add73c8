#include "analysis/card/generate.hpp"

#include "commands/commands.hpp"
#include "shared_options.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {
namespace {

void print_rolls(const std::vector<Dice>& rolls, Random& order) {
  std::string text;
  for (const Dice roll : rolls) {
    for (const int face : shuffled_faces(roll, order)) text.append({static_cast<char>('0' + face), ' '});
    text.back() = '\n';
  }
  write_output(text);
}

class GenerateCommand : public Command {
 public:
  Usage usage() override {
    return {"generate",
            "Seeded rolls to test a solution with",
            {"rollwise generate --games 100 --kind edge --seed 1"},
            {{"--games", "N", "How many games, or throws of a ladder game (default: 1)", &games_},
             {.name = "--kind",
              .value = "KIND",
              .help = "uniform (default), bonus (as people play) or edge (hard cases)",
              .target = &kind_,
              .choices = kinds_},
             rules_.argument(),
             seed_.argument()}};
  }

  Exit run() override {
    const RuleSet rules = rules_.load();
    const auto kind = static_cast<GameKind>(
        std::find(kinds_.begin(), kinds_.end(), kind_.value_or(kinds_[0])) - kinds_.begin());
    std::optional<GameGenerator> generator;
    if (!rules.is_ladder() || kind != GameKind::uniform) generator.emplace(rules.card(), kind);
    const std::uint64_t seed = seed_.value();
    if (!seed_.is_given() && is_terminal(Stream::error))
      note(fmt::format("--seed {} repeats these rolls", seed));
    for (std::int64_t game = 0; game < games_.value_or(1); ++game) {
      Random dice(seed, 2 * static_cast<std::uint64_t>(game));
      Random order(seed, 2 * static_cast<std::uint64_t>(game) + 1);
      print_rolls(generator ? generator->game(dice) : std::vector{dice.roll(rules.hands().kind())}, order);
    }
    return Exit::done;
  }

 private:
  std::vector<std::string> kinds_{"uniform", "bonus", "edge"};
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
