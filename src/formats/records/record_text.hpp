#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "platform/text_input.hpp"
#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

// What the records of card games and ladder games share: headers, comments, and lines of "Name: move".

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20;
inline constexpr std::int64_t max_record_lines = 500'000;

// Kept so that saving a game loses nothing that a person wrote in its file.
struct Comment {
  std::size_t moves_before = 0;  // move lines above it, or on its own line
  bool ends_move_line = false;
  std::string text;  // from the #

  friend bool operator==(const Comment&, const Comment&) = default;
};

struct RecordHeader {
  RuleSet rules;
  std::vector<std::string> players;  // empty when the record names none
  std::vector<std::string> bots;
  std::optional<std::uint64_t> seed;  // present when the program throws the dice
  std::string date;
  std::string table;
  bool champions_only = false;
  std::vector<Comment> comments;
};

struct MoveLine {
  Place place;
  std::string player;  // as typed; empty when the line names nobody
  std::string move;    // folded
};

// A record split into lines, before the moves are checked against the rules.
struct RecordText {
  RecordHeader header;
  std::vector<MoveLine> moves;
  Place players_place;  // the `players:` line, or where it is missing
};

// `rules` take the place of the record's own when given.
RecordText read_record_text(TextInput input, const std::optional<RuleSet>& rules = std::nullopt);
// Each of `move_lines` is whole, name included, with no line end.
std::string write_record_text(const RecordHeader& header, std::span<const std::string> move_lines);

// Fails, with the likely name or header word, when `name` is not among `players`.
int seat_of(std::span<const std::string> players, const std::string& name);

}  // namespace rollwise::impl
