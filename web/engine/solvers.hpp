#pragma once

#include "solve/solver.hpp"

namespace rollwise::impl::web {

// The bridge's only state: the solvers of the games asked about last. Valid until the next call.
Solver& solver_for(const RuleSet& rules);

// The same, with the whole game solved if that is quick enough. Then no later position needs any solving.
Solver& ready_solver_for(const RuleSet& rules);

}  // namespace rollwise::impl::web
