#pragma once

#include "engine/engine.hpp"
#include "platform/limits.hpp"
#include "rollwise/rollwise.hpp"

namespace rollwise {

struct Rules::Compiled {
  impl::RuleSet rule_set;
};

struct RulesAccess {
  static const impl::RuleSet& of(const Rules& rules) { return rules.compiled_->rule_set; }
};

inline impl::Engine engine_on_every_core() {
  return impl::Engine({.threads = impl::available_threads(), .max_memory = impl::default_memory()});
}

}  // namespace rollwise
