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
  static const std::array<std::string, 9> words{"format", "rules", "players", "bots", "date",
                                                "seed",   "table", "noted",   "id"};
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
    const char32_t plain = plain_form(peek(text));
    if (plain < 0x80 && stops.find(static_cast<char>(plain)) != std::string_view::npos) break;
    take_character(text);
  }
  return std::string(trim(start.substr(0, start.size() - text.size())));
}

std::vector<std::string> parse_names(std::string_view text) {
  constexpr std::size_t most_names = 1000;
  std::vector<std::string> names;
  for (std::string_view line : split(text, "\r\n")) {
    while (!trim(line).empty()) {
      if (names.size() == most_names) fail("names.too-many");
      names.push_back(take_name(line, ","));
      if (!line.empty() && plain_form(take_character(line)) != ',') fail("names.missing-comma", names.back());
    }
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
