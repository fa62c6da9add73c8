#include "terminal/console.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

#include "platform/files.hpp"
#include "platform/text.hpp"
#include "terminal/progress.hpp"

namespace rollwise::impl::cli {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{32} << 10;

std::string& pending_output() {
  static std::string pending;
  return pending;
}

bool is_output_held = false;

void write_now(std::string_view text) {
  clear_progress();
  write_all(STDOUT_FILENO, text, "<stdout>");
}

const Language* chosen_language = nullptr;

const Language& locale_language() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* locale = std::getenv(name); locale != nullptr && *locale != '\0')
      return Language::find(locale) == nullptr ? Language::english() : *Language::find(locale);
  }
  return Language::english();
}

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");
  return takes_escape_codes(Stream::output) && (refusal == nullptr || *refusal == '\0');
}

}  // namespace

void choose_language(const Language& language) {
  chosen_language = &language;
}

const Language& language() {
  static const Language& of_locale = locale_language();
  return chosen_language == nullptr ? of_locale : *chosen_language;
}

const Language& file_language() {
  return chosen_language == nullptr ? Language::english() : *chosen_language;
}

std::string count_text(std::int64_t count) {
  return language().number(grouped(count));
}

std::string change_text(double change, int decimals) {
  const std::string size = fmt::format("{:.{}f}", std::abs(change), decimals);
  const bool is_shown = size.find_first_not_of("0.") != std::string::npos;
  return (!is_shown ? "" : change < 0 ? "-" : "+") + language().number(size);
}

void write_output(std::string_view text) {
  if (is_output_held || pending_output().size() + text.size() < buffer_bytes) {
    pending_output() += text;
    return;
  }
  flush_output();
  write_now(text);
}

void flush_output() {
  if (!is_output_held) write_now(std::exchange(pending_output(), {}));
}

void write_flushed(std::string_view text) {
  write_output(text);
  flush_output();
}

void hold_output() {
  flush_output();
  is_output_held = true;
}

void release_output() {
  is_output_held = false;
}

void drop_held_output() {
  if (std::exchange(is_output_held, false)) pending_output().clear();
}

void note(std::string_view text) {
  clear_progress();
  static_cast<void>(std::fprintf(stderr, "rollwise: %.*s\n", static_cast<int>(text.size()), text.data()));
}

void note_at(const Place& place, const Message& text) {
  note(printable(worded(placed(place, text))));
}

void report_error(std::string_view text) noexcept {
  try {
    flush_output();
  } catch (const std::exception& second_failure) {
    note(second_failure.what());
  }
  note(text);
}

bool is_terminal(Stream stream) {
  return ::isatty(static_cast<int>(stream)) == 1;
}

bool takes_escape_codes(Stream stream) {
  const char* terminal = std::getenv("TERM");
  return is_terminal(stream) && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

int line_width() {
  constexpr int widest = 80;
  winsize size{};
  return ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0
             ? std::min<int>(size.ws_col, widest)
             : widest;
}

std::string styled(Style style, std::string_view text) {
  static const bool colour = wants_colour();
  return colour ? fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(style), text) : std::string(text);
}

}  // namespace rollwise::impl::cli
