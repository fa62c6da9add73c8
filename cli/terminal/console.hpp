#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "platform/error.hpp"
#include "platform/language.hpp"

namespace rollwise::impl::cli {

// Text for people follows `--lang`, or else the locale. CSV and JSON follow only the flag, so that no script
// changes with the locale.
void choose_language(const Language& language);
const Language& language();
const Language& file_language();

template <class... Parts>
std::string worded(const Parts&... parts) {
  return language()(parts...);
}

// Writes numbers for people, with the marks of their language.
template <class... Args>
std::string figures(fmt::format_string<Args...> format, Args&&... args) {
  return language().number(fmt::format(format, std::forward<Args>(args)...));
}
std::string count_text(std::int64_t count);
// A change too small to show has no sign.
std::string change_text(double change, int decimals = 2);

// Standard output, buffered. A failed write is an Error.
void write_output(std::string_view text);
void flush_output();
// Writes at once, for a reader who is waiting.
void write_flushed(std::string_view text);
// From now on nothing is written, not even by a flush, until it is released or dropped.
void hold_output();
void release_output();
void drop_held_output();

template <class... Args>
void print(fmt::format_string<Args...> format, Args&&... args) {
  write_output(fmt::format(format, std::forward<Args>(args)...));
}

// Standard error. Both put the program's name first; an error also lets earlier results out before it.
void note(std::string_view text);
void note_at(const Place& place, const Message& text);
void report_error(std::string_view text) noexcept;

enum class Stream : std::uint8_t { input, output, error };
bool is_terminal(Stream stream);
bool takes_escape_codes(Stream stream);
// 80 columns, or the terminal's if it has fewer.
int line_width();

enum class Style : std::uint8_t { bold = 1, dim = 2, red = 31, green = 32, yellow = 33 };
// Unchanged unless standard output is a terminal and NO_COLOR is unset.
std::string styled(Style style, std::string_view text);

}  // namespace rollwise::impl::cli
