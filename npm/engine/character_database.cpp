// Debian has utf8proc for its own processors only. Here the C library and the browser stand in for it.
#include <algorithm>
#include <cwchar>
#include <cwctype>

#include "platform/unicode.hpp"

// Defined in host.js.
extern "C" {
void host_category(char32_t character, char* two_letters);
std::size_t host_compose(const char* text, std::size_t size, char* result);
}

namespace rollwise::impl {

std::string category_of(char32_t character) {
  std::string category(2, ' ');
  host_category(character, category.data());
  return category;
}

char32_t lower_case(char32_t character) {
  return static_cast<char32_t>(std::towlower(static_cast<std::wint_t>(character)));
}

int column_width(char32_t character) {
  return std::max(0, ::wcwidth(static_cast<wchar_t>(character)));
}

std::string composed(std::string_view text) {
  constexpr std::size_t most_growth = 3;  // of UTF-8 under normal form C
  std::string result(most_growth * text.size(), '\0');
  result.resize(host_compose(text.data(), text.size(), result.data()));
  return result;
}

}  // namespace rollwise::impl
