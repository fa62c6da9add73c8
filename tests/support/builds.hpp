#pragma once

#include "solve/vector_targets.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace rollwise::impl::testing {

// Sanitized builds run some thirty times slower, so they leave the largest solves to the release build.
#ifdef NDEBUG
inline constexpr bool is_optimized = true;
#else
inline constexpr bool is_optimized = false;
#endif

// Runs `test` with the vector code held to each instruction set that this processor has.
void on_every_vector_target(const auto& test) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace rollwise::impl::testing
