#pragma once

#include <string>

#include "engine/best_cards.hpp"

namespace rollwise::impl::cli {

// Which round went to which box.
std::string card_table(const CardRules& rules, std::span<const RollId> game, const FilledCard& card);
// What is wrong with an answer, with the rolls and a best card.
std::string wrong_answer_text(const CardRules& rules, const CheckedGame& game);

}  // namespace rollwise::impl::cli
