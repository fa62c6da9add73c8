#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/game/card_game.hpp"

namespace rollwise::impl {

// "13346 keep 33 > 33356 threes", without the player's name.
std::string turn_text(const CardRules& rules, const Turn& turn);

// Adds to a box what the person who typed it left unsaid. A record says everything.
using Completion = std::function<CardMove(const CardGame&, CardMove)>;

// Plays a turn, or any stretch of one, written as in a record. The game may be left part-way on failure.
void play_turn_text(CardGame& game, std::string_view typed, const Completion& complete = {});

// Reads folded text as `skip`, `leaves` or `end`. It gives nothing for any other.
std::optional<TableMove> parse_event(const CardGame& game, const std::string& player, std::string_view text);

// "full house", "full-house 25", "ones: 3", "large 40 extra 100", in folded form. `likely` is as for
// `find_box`.
Entered parse_box_entry(std::string_view text, const CardRules& rules, std::span<const int> likely = {});

// How much of the start of folded text is dice. A box's name may start with a digit too, as "3 of a kind"
// does.
std::size_t hand_length(std::string_view text, const CardRules& rules);

// Whether folded text starts with a whole roll, or is a box with its points.
bool reads_as_move(std::string_view text, const RuleSet& rules);

}  // namespace rollwise::impl
