#pragma once

#include <string>
#include <vector>

#include "core/rules/rule_set.hpp"

namespace rollwise::impl {

// Other rules that the author of a solution may have had in mind.
struct Reading {
  RuleSet rules;
  std::vector<Message> differences;
};

// The shipped games with as many dice and boxes, and then the usual misreadings of `rules` themselves.
std::vector<Reading> other_readings(const RuleSet& rules);

}  // namespace rollwise::impl
