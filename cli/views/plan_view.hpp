#pragma once

#include <string>

#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// The forecast, or the recommendation if there is one.
std::string plan_text(const Plan& plan);

}  // namespace rollwise::impl::cli
