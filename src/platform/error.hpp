#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <string>
#include <utility>

#include "rollwise/error.hpp"

namespace rollwise::impl {

// Where a piece of input came from.
struct Place {
  std::string file;
  std::int64_t line = 0;
};

template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> cause, Args&&... args) {
  throw Error(fmt::format(cause, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void fail(const Place& place, fmt::format_string<Args...> cause, Args&&... args) {
  throw Error(fmt::format(cause, std::forward<Args>(args)...), place.file, place.line);
}

// Runs `step` and blames `place` for any error that has no place of its own.
template <class Step>
decltype(auto) at_place(const Place& place, Step&& step) {
  try {
    return std::forward<Step>(step)();
  } catch (const Error& error) {
    if (!error.file().empty()) throw;
    throw Error(error.cause(), place.file, place.line);
  }
}

}  // namespace rollwise::impl
