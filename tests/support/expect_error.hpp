#pragma once

#include <gtest/gtest.h>

#include <string>
#include <string_view>

#include "rollwise/error.hpp"

namespace rollwise::impl::testing {

// The message of the Error that `step` throws.
std::string error_of(const auto& step) {
  try {
    step();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

inline ::testing::AssertionResult mentions(const std::string& text, std::string_view part) {
  if (text.find(part) != std::string::npos) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << '"' << text << "\" does not mention \"" << part << '"';
}

}  // namespace rollwise::impl::testing
