#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollwise::impl {

// Takes one name, bare or in quotes, from the front of `text`. A bare name ends before any character whose
// plain form is among `stops`.
std::string take_name(std::string_view& text, std::string_view stops);

// Names between commas or semicolons of any script, or on lines of their own.
std::vector<std::string> parse_names(std::string_view text, std::string_view separators = ",;");

// "Red" for "1. Red", which is a numbered row's.
std::string without_number(std::string_view name);

// In quotes where a record needs them.
std::string written_name(std::string_view name);
std::string written_names(std::span<const std::string> names);

// The words that start a record's header lines.
std::span<const std::string> header_words();

}  // namespace rollwise::impl
