#pragma once

#include <string>
#include <string_view>

namespace rollwise::impl {

// Stands for a byte that is not UTF-8. It lies outside Unicode, so no real text can be mistaken for it.
inline constexpr char32_t bad_byte = 0x110000;

// Removes the first character from non-empty UTF-8 `text` and returns it.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
bool is_utf8(std::string_view text);

// The ASCII that a typed character stands for (full-width forms, curly quotes, odd spaces, die faces), or
// itself.
char32_t plain_form(char32_t character);
// Covers the Latin, Greek and Cyrillic alphabets.
char32_t lower_case(char32_t character);
bool is_letter(char32_t character);
// Whether a terminal would act on the character instead of showing it.
bool is_control(char32_t character);
// The columns that the character takes in a terminal.
int column_width(char32_t character);

}  // namespace rollwise::impl
