#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game/game_header.hpp"
#include "platform/text_input.hpp"

namespace rollwise::impl {

// What the records of card games and ladder games share: headers, comments, and lines of "Name: move".

inline constexpr std::size_t max_record_bytes = std::size_t{16} << 20;
inline constexpr std::int64_t max_record_lines = 500'000;

struct MoveLine {
  Place place;
  std::string player;  // as typed; empty when the line names nobody
  std::string move;    // folded
};

// How much of each turn of a card game a record gives.
enum class Noted : std::uint8_t { all, final_dice, cards };

// A record split into lines, before the moves are checked against the rules.
struct RecordText {
  GameHeader header;
  std::vector<MoveLine> moves;
  Place players_place;  // the `players:` line, or where it is missing
  Noted noted = Noted::all;
};

// `rules` take the place of the record's own when given.
RecordText read_record_text(TextInput input, const std::optional<RuleSet>& rules = std::nullopt);
// Runs `play`, and blames the line for its failure. A stranger whose name is near a header word is that word
// misspelt.
void play_line(const MoveLine& line, const std::function<void()>& play);

std::uint64_t parse_seed(std::string_view text);

// Fails if the record could not be read again.
void check_record_size(std::string_view text);

}  // namespace rollwise::impl
