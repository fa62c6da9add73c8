#include "formats/records/name_text.hpp"

#include <array>

#include "core/game/player_names.hpp"
#include "platform/error.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {

namespace {

char32_t peek(std::string_view text) {
  return text.empty() ? 0 : take_character(text);
}

bool is_among(char32_t character, std::string_view ascii) {
  const char32_t plain = plain_form(character);
  return plain < 0x80 && ascii.find(static_cast<char>(plain)) != std::string_view::npos;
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
  fail("names.unclosed-quote");
}

}  // namespace

std::span<const std::string> header_words() {
  static const std::array<std::string, 11> words{"format", "rules", "players", "bots",  "date",     "seed",
                                                 "table",  "noted", "id",      "level", "fair-dice"};
  return words;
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
    if (is_among(peek(text), stops)) break;
    take_character(text);
  }
  return std::string(trim(start.substr(0, start.size() - text.size())));
}

std::vector<std::string> parse_names(std::string_view text, std::string_view separators) {
  constexpr std::size_t most_names = 1000;
  std::vector<std::string> names;
  for (std::string_view line : split(text, "\r\n")) {
    while (!trim(line).empty()) {
      if (names.size() == most_names) fail("names.too-many");
      names.push_back(take_name(line, separators));
      if (!line.empty() && !is_among(take_character(line), separators))
        fail("names.missing-comma", names.back());
    }
  }
  check_names(names);
  return names;
}

std::string without_number(std::string_view name) {
  const auto is_digit = [](char32_t character) { return is_among(character, "0123456789"); };
  std::string_view rest = name;
  while (is_digit(peek(rest))) take_character(rest);
  if (rest.size() == name.size() || rest.empty() || !is_among(take_character(rest), ".),"))
    return std::string(name);
  return std::string(is_digit(peek(rest)) || trim(rest).empty() ? name : trim(rest));
}

std::string written_name(std::string_view name) {
  const std::string plain = folded(name);
  const bool needs_quotes = plain.find_first_of(":,;#\"") != std::string::npos || trim(name) != name ||
                            without_number(name) != name || find_name(header_words(), name);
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
