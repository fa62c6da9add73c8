#include "commands/commands.hpp"

namespace rollwise::impl::cli {

Commands all_commands() {
  Commands commands;
  for (const auto make : {best_command, rank_command, generate_command, score_command, odds_command,
                          solve_command, advise_command, play_command, review_command, stats_command,
                          simulate_command, plan_command, rules_command, engine_command})
    commands.push_back(make());
  return commands;
}

}  // namespace rollwise::impl::cli
