#pragma once

#include <string>

#include "core/rules/card_rules.hpp"
#include "core/rules/ladder_rules.hpp"
#include "formats/rules/setting.hpp"

namespace rollwise::impl {

// The keys of a merged rule file, read into rules.

CardRules read_card_rules(const Setting& file, DiceKind kind);
LadderRules read_ladder_rules(const Setting& file, DiceKind kind);

Entry read_entry(const Setting& table);

// Short text for people, free of control characters.
std::string read_label(const Setting& value);

// The `match` and `total` keys. Fails if no roll can meet them.
Condition read_condition(const Setting& table, const Hands& hands);

}  // namespace rollwise::impl
