#pragma once

#include <span>

#include "core/game/card_game.hpp"
#include "formats/records/record_text.hpp"

namespace rollwise::impl {

// The lines of `noted: cards`, played into a game that has not begun. Paper keeps neither the order of the
// turns nor the box that earned an extra, so this finds an order that the rules allow.
void play_paper_cards(CardGame& game, std::span<const MoveLine> lines, const Notes& note);

}  // namespace rollwise::impl
