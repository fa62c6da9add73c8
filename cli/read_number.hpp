#pragma once

#include <charconv>
#include <cstdlib>
#include <string>

namespace rollwise::impl::cli {

// Reads the number that `text` starts with, as std::from_chars does.
std::from_chars_result read_number(const std::string& text, auto& whole) {
  return std::from_chars(text.data(), text.data() + text.size(), whole);
}

// libc++ 19 has no from_chars for these. strtod would also take spaces, a plus sign and hexadecimal.
inline std::from_chars_result read_number(const std::string& text, double& number) {
  const std::string decimal = text.substr(0, text.find_first_not_of("0123456789.eE+-"));
  char* end = nullptr;
  number = std::strtod(decimal.c_str(), &end);
  if (end == decimal.c_str() || decimal.starts_with('+')) return {text.data(), std::errc::invalid_argument};
  return {text.data() + (end - decimal.c_str()), std::errc()};
}

}  // namespace rollwise::impl::cli
