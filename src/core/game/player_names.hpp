#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollwise::impl {

// Fails unless the name can stand in a record and on a screen.
void check_name(std::string_view name);
// Also fails if two are the same but for letter case.
void check_names(std::span<const std::string> names);
// Without regard to letter case or spacing.
std::optional<int> find_name(std::span<const std::string> names, std::string_view typed);

// Takes one name, bare or in quotes, from the front of `text`. A bare name ends before any character whose
// plain form is among `stops`.
std::string take_name(std::string_view& text, std::string_view stops);
// Names between commas.
std::vector<std::string> parse_names(std::string_view text);

// In quotes where a record needs them.
std::string written_name(std::string_view name);
std::string written_names(std::span<const std::string> names);

// The words that start a record's header lines.
std::span<const std::string> header_words();

}  // namespace rollwise::impl
