#pragma once

#include "engine/best_cards.hpp"
#include "engine/stress/stress.hpp"

namespace rollwise::impl::cli {

std::string stress_text(const StressTest& test, const StressResult& result);
void write_stress(JsonWriter& json, const StressTest& test, const StressResult& result);

}  // namespace rollwise::impl::cli
