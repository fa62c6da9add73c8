#include "formats/json/json_writer.hpp"

#include <fmt/compile.h>

#include <array>
#include <cmath>

#include "platform/unicode.hpp"

namespace rollwise::impl {

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  out_ += ':';
  needs_comma_ = false;
  return *this;
}

void JsonWriter::value(std::string_view text) {
  raw("\"");
  while (!text.empty()) {
    if (const char c = text[0]; c >= ' ' && c <= '~') {
      if (c == '"' || c == '\\') out_ += '\\';
      out_ += c;
      text.remove_prefix(1);
    } else if (const char32_t character = take_character(text); is_control(character)) {
      out_ += fmt::format("\\u{:04x}", static_cast<std::uint32_t>(character));
    } else {
      append_character(out_, character == bad_byte ? U'\uFFFD' : character);
    }
  }
  out_ += '"';
}

void JsonWriter::value(double number) {
  if (!std::isfinite(number)) {
    null();
    return;
  }
  std::array<char, 32> digits{};
  const char* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), number);
  raw({digits.data(), static_cast<std::size_t>(end - digits.data())});
}

void JsonWriter::raw(std::string_view text) {
  if (needs_comma_) out_ += ',';
  out_ += text;
  needs_comma_ = true;
}

}  // namespace rollwise::impl
