#include "solve/play/value_buffer.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

namespace rollwise::impl {

bool is_slow_to_solve(const TurnModel& model, std::uint64_t lanes) {
#ifdef __EMSCRIPTEN__
  constexpr std::uint64_t slow_steps = 200'000'000;  // a phone is slower, and its owner is waiting at a table
#else
  constexpr std::uint64_t slow_steps = 8'000'000'000;
#endif
  return lanes * model.rules().hands().count() * model.rules().throws() >= slow_steps;
}

std::string table_key(const CardRules& rules, CardState start, const std::string& purpose) {
  // Raise it whenever the layout or the meaning of a table changes.
  constexpr int layout = 1;
  return fmt::format("{} {} from {} {} {}\n{}", purpose, layout, start.open, start.upper, start.extras_on,
                     rules.fingerprint());
}

}  // namespace rollwise::impl
