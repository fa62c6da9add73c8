#include "platform/unicode.hpp"

#include <array>
#include <cstddef>

namespace rollwise::impl {
namespace {

constexpr bool within(char32_t character, char32_t first, char32_t last) {
  return character >= first && character <= last;
}

bool is_invisible(char32_t c) {
  return within(c, 0x200B, 0x200F) || c == 0x2060 || c == 0xFEFF || within(c, 0xFE00, 0xFE0F);
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const std::string_view bytes = text;
  const auto lead = static_cast<unsigned char>(bytes[0]);
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t length = 2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0);
  if (lead < 0xC2 || lead > 0xF4 || bytes.size() < length) return bad_byte;
  char32_t character = lead & (0x7FU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const auto next = static_cast<unsigned char>(bytes[i]);
    if ((next & 0xC0) != 0x80) return bad_byte;
    character = character << 6 | (next & 0x3F);
  }
  constexpr std::array<char32_t, 5> least_of_length{0, 0, 0x80, 0x800, 0x10000};
  if (character < least_of_length[length] || character > 0x10FFFF || within(character, 0xD800, 0xDFFF)) {
    return bad_byte;
  }
  text.remove_prefix(length - 1);
  return character;
}

void append_character(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  if (character == bad_byte) {
    text += '\xFF';
    return;
  }
  const int tail = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80U >> tail) | (character >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((character >> (6 * i)) & 0x3F));
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) == bad_byte) return false;
  }
  return true;
}

char32_t plain_form(char32_t c) {
  constexpr char32_t dos_end_of_file = 0x1A;
  if (c == '\t' || c == '\v' || c == '\f' || c == dos_end_of_file) return ' ';
  if (c < 0x80) return c;
  if (within(c, U'！', U'～')) return c - U'！' + '!';
  if (within(c, U'⚀', U'⚅')) return c - U'⚀' + '1';
  if (c == 0xA0 || within(c, 0x2000, 0x200A) || c == 0x202F || c == 0x3000 || is_invisible(c)) return ' ';
  if (within(c, U'‐', U'―') || c == U'−') return '-';
  if (within(c, U'‘', U'‛')) return '\'';
  if (within(c, U'“', U'‟')) return '"';
  if (c == U'、') return ',';
  if (c == U'【') return '[';
  if (c == U'】') return ']';
  return c;
}

char32_t lower_case(char32_t c) {
  if (within(c, 'A', 'Z') || (within(c, U'À', U'Þ') && c != U'×') || within(c, U'Α', U'Ϋ') ||
      within(c, U'А', U'Я')) {
    return c + 0x20;
  }
  if (within(c, U'Ѐ', U'Џ')) return c + 0x50;
  // These blocks alternate capital and small letters.
  if (within(c, U'Ā', U'į') || within(c, U'Ŋ', U'ŷ') || within(c, U'Ạ', U'ỹ')) return c | 1;
  if (within(c, U'Ĺ', U'ň') || within(c, U'Ź', U'ž')) return c + (c & 1);
  return c;
}

bool is_letter(char32_t c) {
  if (c < 0xC0) return within(c, 'a', 'z') || within(c, 'A', 'Z');
  const bool symbol = c == U'×' || c == U'÷' || within(c, 0x2000, 0x303F) || within(c, 0x1F000, 0x1FAFF);
  return !symbol;
}

bool is_control(char32_t c) {
  const bool reorders_text = within(c, 0x2028, 0x202E) || within(c, 0x2066, 0x2069);
  return c < 0x20 || within(c, 0x7F, 0x9F) || reorders_text;
}

int column_width(char32_t c) {
  if (within(c, 0x300, 0x36F) || is_invisible(c)) return 0;
  const bool wide = within(c, 0x1100, 0x115F) || within(c, 0x2E80, 0xA4CF) || within(c, 0xAC00, 0xD7A3) ||
                    within(c, 0xF900, 0xFAFF) || within(c, 0xFF00, 0xFF60) || within(c, 0x1F300, 0x1FAFF) ||
                    within(c, 0x20000, 0x3FFFD);
  return wide ? 2 : 1;
}

}  // namespace rollwise::impl
