#include "platform/unicode.hpp"

#include <utf8.h>

#include <iterator>

namespace rollwise::impl {
namespace {

constexpr bool within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const char* next = text.data();
  char32_t character = static_cast<unsigned char>(*next);
  if (character < 0x80) {
    ++next;
  } else if (const std::string_view longest = text.substr(0, 4);
             utf8::find_invalid(next, next + longest.size()) == next) {
    character = bad_byte;
    ++next;
  } else {
    character = utf8::unchecked::next(next);
  }
  text.remove_prefix(static_cast<std::size_t>(next - text.data()));
  return character;
}

void append_character(std::string& text, char32_t character) {
  if (character == bad_byte) {
    text += '\xFF';
  } else {
    utf8::unchecked::append(character, std::back_inserter(text));
  }
}

void append_utf16(std::string& text, std::u16string_view units) {
  while (!units.empty()) {
    const bool is_pair =
        units.size() > 1 && within(units[0], 0xD800, 0xDBFF) && within(units[1], 0xDC00, 0xDFFF);
    if (is_pair) {
      utf8::unchecked::utf16to8(units.begin(), units.begin() + 2, std::back_inserter(text));
    } else {
      append_character(text, units[0]);
    }
    units.remove_prefix(is_pair ? 2 : 1);
  }
}

bool is_utf8(std::string_view text) {
  return utf8::is_valid(text.begin(), text.end());
}

char32_t plain_form(char32_t c) {
  constexpr char32_t dos_end_of_file = 0x1A;
  if (c == '\t' || c == '\v' || c == '\f' || c == dos_end_of_file) return ' ';
  if (c < 0x80 || c > 0xFFFF || is_control(c)) return c;
  if (within(c, U'！', U'～')) return c - U'！' + '!';
  if (within(c, U'⚀', U'⚅')) return c - U'⚀' + '1';
  if (within(c, U'‘', U'‛')) return '\'';
  if (within(c, U'“', U'‟')) return '"';
  if (c == U'、') return ',';
  if (c == U'【') return '[';
  if (c == U'】') return ']';
  const std::string category = category_of(c);
  const bool chooses_glyph = within(c, 0xFE00, 0xFE0F);
  if (category == "Zs" || category == "Cf" || chooses_glyph) return ' ';
  return category == "Pd" || c == U'−' ? '-' : c;
}

// Bytes of another encoding count too, so that a heading in one is still a heading.
bool is_letter(char32_t c) {
  return c == bad_byte || category_of(c).find_first_of("LM") == 0;
}

bool is_control(char32_t c) {
  const bool reorders_text = within(c, 0x2028, 0x202E) || within(c, 0x2066, 0x2069);
  return c < 0x20 || within(c, 0x7F, 0x9F) || reorders_text;
}

}  // namespace rollwise::impl
