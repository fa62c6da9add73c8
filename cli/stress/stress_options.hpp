#pragma once

#include "options.hpp"

namespace rollwise::impl::cli {

// `best --stress` and the flags that go with it.
class StressOptions {
 public:
  // `arguments`, then these.
  std::vector<Argument> after(std::vector<Argument> arguments);
  // A UsageError if one of the others is given without --stress.
  [[nodiscard]] bool is_asked() const;
  Exit run(const RuleSet& rules, bool as_json);

 private:
  std::optional<std::string> command_;
  std::optional<std::int64_t> games_;
  std::optional<double> seconds_;
  SeedOption seed_;
};

}  // namespace rollwise::impl::cli
