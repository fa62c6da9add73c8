#include "terminal/progress.hpp"

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <csignal>

#include "terminal/console.hpp"

namespace rollwise::impl::cli {
namespace {

using Clock = std::chrono::steady_clock;
using namespace std::chrono_literals;

constexpr std::string_view erase_line = "\r\x1b[K";

std::atomic<bool> is_shown = false;

void write_to_terminal(std::string_view text) {
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, text.data(), text.size());
}

// Records and cached tables are only ever replaced atomically, so the line is all that needs cleaning up.
extern "C" void stop_at_interrupt(int signal) {
  if (is_shown) write_to_terminal(erase_line);
  static_cast<void>(std::signal(signal, SIG_DFL));
  static_cast<void>(std::raise(signal));
}

}  // namespace

bool show_progress(std::string_view task, double done) {
  static const bool is_wanted = takes_escape_codes(Stream::error);
  static Clock::time_point last_call;
  static Clock::time_point next_draw;
  if (!is_wanted) return true;
  const Clock::time_point now = Clock::now();
  if (!is_shown && now - last_call > 1s) next_draw = now + 1s;
  last_call = now;
  if (now < next_draw) return true;
  next_draw = now + 100ms;
  if (!is_shown.exchange(true) && std::signal(SIGINT, stop_at_interrupt) == SIG_IGN)
    static_cast<void>(std::signal(SIGINT, SIG_IGN));
  write_to_terminal(fmt::format("{}{}: {:.0f}%", erase_line, worded(task), 100 * done));
  return true;
}

void clear_progress() {
  if (is_shown.exchange(false)) write_to_terminal(erase_line);
}

}  // namespace rollwise::impl::cli
