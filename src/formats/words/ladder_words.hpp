#pragma once

#include <string>
#include <vector>

#include "core/rules/ladder_rules.hpp"

namespace rollwise::impl {

// Ladder rules as messages.

// A sentence for each setting in force, in the order that a table meets them.
std::vector<Message> describe_customs(const LadderRules& rules);
// "higher spare die, then higher face". Empty for a rank with no tie-breaks.
Message describe_tie_breaks(const LadderRules& rules, int rank);
// Says which ranks are champion rolls, and how ties within each rank are broken.
std::vector<Message> describe_ranking(const LadderRules& rules);
// "Straight (对堂)"
Message both_names(const Entry& entry);
// The dice as players lay them out, with those that make the rank first: "444463".
std::string laid_out(const LadderRules& rules, RollId roll);
std::vector<int> largest_set_first(Dice dice);
// Why the better of two rolls is so: "both are Five alike, and the spare die 6 beats 5".
Message comparison_reason(const LadderRules& rules, RollId first, RollId second);
// The whole sentence: "111116 beats 666665: both are…".
Message comparison_verdict(const LadderRules& rules, RollId first, RollId second);

// "1250.50", "12"
std::string plain_amount(Money amount);
// "¥1,250.50", "12 yuan"
std::string priced(Money amount, const std::string& currency, const Language& language);

}  // namespace rollwise::impl
