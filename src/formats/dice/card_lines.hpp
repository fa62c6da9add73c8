#pragma once

#include <span>
#include <string>

#include "solve/best/filled_card.hpp"

namespace rollwise::impl {

// A line for each card, as the judge wants it: the boxes, the bonus and the total.
void append_card_lines(std::string& text, const CardRules& rules, std::span<const FilledCard> cards);
void append_total_lines(std::string& text, std::span<const FilledCard> cards);

}  // namespace rollwise::impl
