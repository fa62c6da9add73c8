#include "core/game/player_names.hpp"

#include <algorithm>
#include <array>

#include "platform/error.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t longest_name = 120;

std::string comparable(std::string_view name) {
  const std::string plain = folded(name);
  std::string result;
  for (const std::string_view word : split(plain, " ")) result.append(word).push_back(' ');
  return result;
}

char32_t peek(std::string_view text) {
  return text.empty() ? 0 : take_character(text);
}

// A name opened by a straight quote ends at one, and "" inside it is a quote; curly quotes come in pairs.
std::string take_quoted(std::string_view& text) {
  const bool straight = take_character(text) == '"';
  std::string name;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    if ((straight ? character : plain_form(character)) == '"') {
      if (!straight || !text.starts_with('"')) return name;
      text.remove_prefix(1);
    }
    name += character == '"' ? before.substr(0, 1) : before.substr(0, before.size() - text.size());
  }
  fail("a quoted name has no closing quote");
}

}  // namespace

std::span<const std::string> header_words() {
  static const std::array<std::string, 8> words{"format", "rules", "players", "bots",
                                                "date",   "seed",  "table",   "noted"};
  return words;
}

void check_name(std::string_view name) {
  if (trim(name).empty()) fail("a name is empty");
  if (name.size() > longest_name)
    fail("the name {} is longer than the limit of {} bytes", quoted_text(name), longest_name);
  if (!is_utf8(name))
    fail("the name {} is not UTF-8 or UTF-16 text; save the file as UTF-8", quoted_text(name));
  if (printable(name) != name) fail("the name {} holds a control character", quoted_text(name));
}

void check_names(std::span<const std::string> names) {
  for (std::size_t i = 0; i < names.size(); ++i) {
    check_name(names[i]);
    if (find_name(names.first(i), names[i])) fail("two players are named {}", quoted_text(names[i]));
  }
}

std::optional<int> find_name(std::span<const std::string> names, std::string_view typed) {
  auto found = std::find(names.begin(), names.end(), typed);
  if (found == names.end()) {
    const std::string wanted = comparable(typed);
    found = std::find_if(names.begin(), names.end(),
                         [&](const std::string& name) { return comparable(name) == wanted; });
  }
  if (found == names.end()) return std::nullopt;
  return static_cast<int>(found - names.begin());
}

std::string take_name(std::string_view& text, std::string_view stops) {
  text = trim(text);
  if (plain_form(peek(text)) == '"') {
    std::string name = take_quoted(text);
    text = trim(text);
    return name;
  }
  const std::string_view start = text;
  while (!text.empty()) {
    const char32_t plain = plain_form(peek(text));
    if (plain < 0x80 && stops.find(static_cast<char>(plain)) != std::string_view::npos) break;
    take_character(text);
  }
  return std::string(trim(start.substr(0, start.size() - text.size())));
}

std::vector<std::string> parse_names(std::string_view text) {
  constexpr std::size_t most_names = 1000;
  std::vector<std::string> names;
  while (!trim(text).empty()) {
    if (names.size() == most_names) fail("there are too many names");
    names.push_back(take_name(text, ","));
    if (!text.empty() && plain_form(take_character(text)) != ',')
      fail("a comma is missing after {}", quoted_text(names.back()));
  }
  check_names(names);
  return names;
}

std::string written_name(std::string_view name) {
  const std::string plain = folded(name);
  const bool needs_quotes = plain.find_first_of(":,#\"") != std::string::npos || trim(name) != name ||
                            find_name(header_words(), name);
  if (!needs_quotes) return std::string(name);
  std::string result = "\"";
  for (const char c : name) result.append(c == '"' ? 2 : 1, c);
  return result + '"';
}

std::string written_names(std::span<const std::string> names) {
  std::string text;
  for (const std::string& name : names) text += (text.empty() ? "" : ", ") + written_name(name);
  return text;
}

}  // namespace rollwise::impl
