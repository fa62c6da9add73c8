#include "commands/commands.hpp"

namespace rollwise::impl::cli {

Commands all_commands() {
  Commands commands;
  commands.push_back(best_command());
  commands.push_back(rank_command());
  commands.push_back(generate_command());
  commands.push_back(score_command());
  commands.push_back(odds_command());
  commands.push_back(solve_command());
  commands.push_back(advise_command());
  commands.push_back(play_command());
  commands.push_back(review_command());
  commands.push_back(simulate_command());
  commands.push_back(plan_command());
  commands.push_back(rules_command());
  return commands;
}

}  // namespace rollwise::impl::cli
