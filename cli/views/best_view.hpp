#pragma once

#include <string>

#include "analysis/card/check.hpp"

namespace rollwise::impl::cli {

// A line for each card: the boxes, the bonus and the total.
void append_card_lines(std::string& text, const CardRules& rules, std::span<const FilledCard> cards);
void append_total_lines(std::string& text, std::span<const FilledCard> cards);
// Which round went to which box.
std::string card_table(const CardRules& rules, std::span<const RollId> game, const FilledCard& card);
// What is wrong with an answer, with the rolls and a best card.
std::string wrong_answer_text(const CardRules& rules, const CheckedGame& game);

}  // namespace rollwise::impl::cli
