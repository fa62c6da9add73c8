#pragma once

#include "core/rules/rule_set.hpp"
#include "formats/json/json_writer.hpp"

namespace rollwise::impl {

// `id` and `names`.
void write_entry(JsonWriter& json, const Entry& entry);
// In whole units of the currency.
void write_money(JsonWriter& json, std::string_view key, Money amount);
void write_rules(JsonWriter& json, const RuleSet& rules);
void write_shipped_rules(JsonWriter& json);
void write_score(JsonWriter& json, const CardRules& rules, RollId roll);
// The schema's `RulesSource`.
void write_source(JsonWriter& json, std::string_view key, const RuleSet& rules);
void write_rank(JsonWriter& json, const LadderRules& rules, RollId roll);

}  // namespace rollwise::impl
