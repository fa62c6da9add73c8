#include "platform/job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "platform/table_shelf.hpp"

namespace rollwise::impl {
namespace {

Message memory_size(std::uint64_t bytes) {
  const double kilobytes = static_cast<double>(bytes) / 1024;
  if (kilobytes < 1024) return Message("list.figures", fmt::format("{:.0f} kB", std::ceil(kilobytes)));
  if (kilobytes < 1024 * 1024)
    return Message("list.figures", fmt::format("{:.0f} MB", std::ceil(kilobytes / 1024)));
  std::string_view units = "GTPE";
  double amount = kilobytes / 1024 / 1024;
  for (; amount >= 1024; amount /= 1024) units.remove_prefix(1);
  return Message("list.figures", fmt::format("{:.1f} {}B", std::ceil(amount * 10) / 10, units[0]));
}

Message duration(double seconds) {
  constexpr double minute = 60;
  constexpr double hour = 60 * minute;
  constexpr double day = 24 * hour;
  const auto in = [&](const char* code, double unit) {
    return Message(code, std::llround(std::clamp(seconds / unit, 1.0, 1e15)));
  };
  if (seconds < 90) return in("cost.seconds", 1);
  if (seconds < 90 * minute) return in("cost.minutes", minute);
  return seconds < 2 * day ? in("cost.hours", hour) : in("cost.days", day);
}

}  // namespace

Message Cost::in_words(std::string_view task) const {
  return Message("cost.estimate", Message(task), duration(seconds), memory_size(bytes));
}

void Job::require_memory(std::string_view task, std::uint64_t bytes) const {
  const std::uint64_t needed = shelf == nullptr ? bytes : shelf->claim(bytes);
  if (needed > max_memory) throw TooLarge(task, needed, max_memory);
}

double Job::pace() const {
#ifdef __EMSCRIPTEN__
  return 3.6;  // WebAssembly has vectors of two numbers, where a desktop has four or eight.
#else
  return 1.0 / threads;
#endif
}

void Job::announce(std::string_view task, const Cost& cost) const {
  if (const Cost own = on_this_device(cost); notice && own.is_long()) notice(own.in_words(task));
}

TooLarge::TooLarge(std::string_view task, std::uint64_t needed, std::uint64_t allowed)
    : Failure(Message("job.too-large", Message(task), memory_size(needed), memory_size(allowed))),
      needed_(needed) {}

}  // namespace rollwise::impl
