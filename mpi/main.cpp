// Solves a duel on many machines. docs/developing.md describes it.
#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "formats/dice/question_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "platform/limits.hpp"
#include "platform/text.hpp"
#include "shared_duel.hpp"

namespace rollwise::impl {
namespace {

int run(int argc, char** argv, MpiTeam& team) {
  std::string name = "yahtzee";
  std::array<std::string, 2> cards;
  std::string folder;
  Job job{.max_memory = default_memory()};
  bool only_plans = false;
  CLI::App app(
      "The chance of the player about to throw, when both of two play to win. Start it with mpirun.");
  app.add_option("--rules", name, "A shipped rule set or a rule file")->capture_default_str();
  app.add_option("--card", cards[0], "The filled boxes, as ones=3,yahtzee=50,extra=100");
  app.add_option("--opponent", cards[1], "The opponent's");
  app.add_option("--checkpoints", folder, "Save every ply in this folder, and resume from it");
  app.add_flag("--plan", only_plans, "Only measure the rate, and estimate the time, memory and traffic");
  app.add_option("--threads", job.threads, "For each rank")->check(CLI::Range(1, 256))->capture_default_str();
  app.add_option("--max-memory", job.max_memory, "For each rank, such as 16GB (default: up to 4GB)")
      ->transform(CLI::AsSizeValue(false));
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return team.rank() == 0 ? app.exit(error) : error.get_exit_code();
  }

  const RuleSet rules = load_rules(name);
  const TurnModel model(rules.card());
  const auto position = [&](const char* flag, const std::string& card) {
    return at_place({flag}, [&] { return Position(parse_card(card, rules.card()).position()); });
  };
  const DuelSpace space(model, {{position("--card", cards[0]), position("--opponent", cards[1])}}, job);
  const std::string answer = json_object([&](JsonWriter& json) {
    json.field("rules", rules.name());
    json.field("ranks", team.size());
    only_plans ? plan_shared(space, team, job, json) : solve_shared(space, team, job, folder, json);
  });
  if (team.rank() == 0) fmt::print("{}\n", answer);
  return 0;
}

}  // namespace
}  // namespace rollwise::impl

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): a rank that ends stops them all
  using namespace rollwise::impl;
  int provided = 0;
  MPI_Init_thread(&argc, &argv, MPI_THREAD_FUNNELED, &provided);
  MpiTeam team;
  try {
    const int status = run(argc, argv, team);
    MPI_Finalize();
    return status;
  } catch (const Failure& error) {
    fmt::print(stderr, "rollwise-mpi: {}\n", printable(Language::english()(error.placed())));
  }
  // The other ranks may be waiting for this one.
  return MPI_Abort(MPI_COMM_WORLD, 1);
}
