#pragma once

#include <vector>

#include "core/game/move.hpp"
#include "core/rules/rule_set.hpp"
#include "platform/language.hpp"

namespace rollwise::impl {

// Card rules and moves as messages.

// "three alike and two alike", "1 2 3 4 or 2 3 4 5", "any roll"
Message describe(const Condition& condition);

// "13", "33 or more"
Message describe(const Total& total);

// The same for a box, but a long list of patterns is left to `describe_play`.
Message describe_needs(const Box& box);

// "the sum of the 3s", "25", "20, and 5 more on throw 1"
Message describe_points(const CardRules& rules, const Box& box);
// What else decides a box's points: the throw, and the box that it needs. Nothing for most boxes.
Message describe_provisos(const CardRules& rules, const Box& box);

// "35 at 63 or more"
Message describe(const Bonus& bonus);

// "(Max − Min) × Ones"
Message describe_spread(const CardRules& rules);

// A sentence each for the turn, its throws, the columns, the order, the spread, the bonus, extras and jokers.
std::vector<Message> describe_play(const CardRules& rules);

// "keep 6 6 6", "announce fours, keep none", "full-house 25"
Message describe(const CardRules& rules, const Move& move);

// What the best move does with throws in hand; nothing if they play no part in it.
Message remark_on_throws(const CardRules& rules, CardState state, InHand in_hand, const Move& best);

// The label of the box or the rank with this id; anything else stays as it is.
Message outcome_label(const RuleSet& rules, const std::string& id);

// "two", for 0 to 10.
Message number_word(int number);

// What the rules are called. A catalogue may translate the names of shipped rules.
std::string title_of(const RuleSet& rules, const Language& language);

}  // namespace rollwise::impl
