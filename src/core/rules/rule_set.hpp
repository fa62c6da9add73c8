#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "core/rules/card_rules.hpp"
#include "core/rules/ladder_rules.hpp"

namespace rollwise::impl {

inline constexpr std::size_t max_rule_file_bytes = std::size_t{256} << 10;

// A rule file, checked and compiled. It is immutable, and copies share the tables.
class RuleSet {
 public:
  // A shipped name or a path.
  static RuleSet load(const std::string& name_or_path);
  static RuleSet shipped(std::string_view name);
  // Text that starts at `start`. It may extend shipped rules only, so it never opens a file.
  static RuleSet parse(std::string_view text, const Place& start);

  // The file's `name`, or else its file name.
  [[nodiscard]] const std::string& name() const { return data_->name; }
  [[nodiscard]] const std::string& about() const { return data_->about; }
  // Empty for a house rule.
  [[nodiscard]] const std::string& shipped_name() const { return data_->shipped_name; }
  // The shipped rules that a house rule extends, directly or through other files. Empty if there are none.
  [[nodiscard]] const std::string& original() const { return data_->original; }
  // A complete rule file that extends nothing.
  [[nodiscard]] std::string flattened() const;

  [[nodiscard]] bool is_ladder() const { return std::holds_alternative<LadderRules>(data_->game); }
  // Each fails if the game is of the other kind.
  [[nodiscard]] const CardRules& card() const;
  [[nodiscard]] const LadderRules& ladder() const;
  [[nodiscard]] const Hands& hands() const { return is_ladder() ? ladder().hands() : card().hands(); }

 private:
  struct Data {
    std::string name;
    std::string about;
    std::string shipped_name;
    std::string original;
    Setting file;
    std::variant<CardRules, LadderRules> game;
  };

  RuleSet(Setting file, std::string_view shipped_name, std::string_view original);

  std::shared_ptr<const Data> data_;
};

}  // namespace rollwise::impl
