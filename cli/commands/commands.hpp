#pragma once

#include "command.hpp"

namespace rollwise::impl::cli {

std::unique_ptr<Command> best_command();
std::unique_ptr<Command> rank_command();
std::unique_ptr<Command> generate_command();
std::unique_ptr<Command> score_command();
std::unique_ptr<Command> odds_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> advise_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> review_command();
std::unique_ptr<Command> stats_command();
std::unique_ptr<Command> simulate_command();
std::unique_ptr<Command> plan_command();
std::unique_ptr<Command> rules_command();
std::unique_ptr<Command> engine_command();

}  // namespace rollwise::impl::cli
