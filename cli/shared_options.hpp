#pragma once

#include <span>

#include "command.hpp"
#include "formats/dice/roll_reader.hpp"
#include "core/rules/rule_set.hpp"

namespace rollwise::impl::cli {

// The options that mean the same wherever they apply.

class RulesOption {
 public:
  explicit RulesOption(std::string default_name) : default_name_(std::move(default_name)) {}

  Argument argument();
  [[nodiscard]] bool is_given() const { return name_.has_value(); }
  [[nodiscard]] RuleSet load() const { return RuleSet::load(name_.value_or(default_name_)); }

 private:
  std::string default_name_;
  std::optional<std::string> name_;
};

class ThreadsOption {
 public:
  Argument argument();
  [[nodiscard]] int count() const;

 private:
  std::optional<std::int64_t> count_;
};

class SeedOption {
 public:
  Argument argument();
  [[nodiscard]] bool is_given() const { return seed_.has_value(); }
  // From the system unless given.
  [[nodiscard]] std::uint64_t value();

 private:
  std::optional<std::uint64_t> seed_;
};

Argument json_flag(bool& json);
// A UsageError unless at most one of the named flags is set.
void require_at_most_one(std::initializer_list<std::pair<const char*, bool>> flags);

// Several arguments as the one line that they were typed on.
std::string joined(std::span<const std::string> words);
// Notes skipped headings on standard error. "-" is standard input.
RollReader open_rolls(const std::string& path, const Hands& hands, int rolls_per_game = 0);

}  // namespace rollwise::impl::cli
