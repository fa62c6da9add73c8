#pragma once

#include <array>
#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

std::string solution_text(const Solution& solution);
std::string duel_text(const DuelSolution& solution);
std::string simulation_text(const Simulated& simulated);
std::string comparison_text(const GameComparison& comparison, const std::array<std::string, 2>& names);

}  // namespace rollwise::impl::cli
