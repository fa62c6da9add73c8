#pragma once

#include <string>
#include <string_view>

#include "core/dice/dice.hpp"
#include "core/rules/rule_set.hpp"
#include "platform/language.hpp"

namespace rollwise::impl {

// The HTML that both kinds of rule sheet are made of.

// Text, with nothing in it that a browser would take for markup.
std::string html_text(std::string_view text);
// The Chinese, if there is any, above the English.
std::string html_bilingual(std::string_view chinese, std::string_view english);
// Pictures of `dice`, and of `spare` blank ones after them.
std::string html_dice(Dice dice, int spare);
// The whole document. The type shrinks so that `lines` of it fit on the page.
std::string html_page(const RuleSet& rules, const Language& language, const std::string& body, double lines);

}  // namespace rollwise::impl
