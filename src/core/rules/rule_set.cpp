#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

const CardRules& RuleSet::card() const {
  if (is_ladder()) fail("rules.needs-card", name());
  return std::get<CardRules>(data_->game);
}

const LadderRules& RuleSet::ladder() const {
  if (!is_ladder()) fail("rules.needs-ladder", name());
  return std::get<LadderRules>(data_->game);
}

}  // namespace rollwise::impl
