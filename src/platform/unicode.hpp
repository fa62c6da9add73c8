#pragma once

#include <string>
#include <string_view>

namespace rollwise::impl {

// Stands for a byte that is not UTF-8. It lies outside Unicode, so no real text can be mistaken for it.
inline constexpr char32_t bad_byte = 0x110000;

// Removes the first character from non-empty UTF-8 `text` and returns it.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
// Half of a surrogate pair on its own becomes bytes that are not UTF-8.
void append_utf16(std::string& text, std::u16string_view units);
bool is_utf8(std::string_view text);

// The ASCII that a typed character stands for (full-width forms, curly quotes, odd spaces, die faces), or
// itself.
char32_t plain_form(char32_t character);
bool is_letter(char32_t character);
// Whether a terminal would act on the character instead of showing it.
bool is_control(char32_t character);

// The character database: utf8proc's, or in the browser the browser's own, which spares its download.

// The two letters of the general category, such as "Lu". Only letters, marks, Zs, Cf and Pd need be told
// apart.
std::string category_of(char32_t character);
char32_t lower_case(char32_t character);
// The columns that the character takes in a terminal.
int column_width(char32_t character);
// Normal form C of valid UTF-8.
std::string composed(std::string_view text);

}  // namespace rollwise::impl
