#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "core/rules/card_rules.hpp"
#include "core/rules/ladder_rules.hpp"

namespace rollwise::impl {

// A game's rules, checked and compiled. It is immutable, and copies share the tables.
class RuleSet {
 public:
  struct Data {
    std::string name;
    std::string about;
    std::string shipped_name;
    std::string original;
    std::string flattened;
    std::variant<CardRules, LadderRules> game;
  };
  explicit RuleSet(Data data) : data_(std::make_shared<const Data>(std::move(data))) {}

  // The file's `name`, or else its file name.
  [[nodiscard]] const std::string& name() const { return data_->name; }
  [[nodiscard]] const std::string& about() const { return data_->about; }
  // Empty for a house rule.
  [[nodiscard]] const std::string& shipped_name() const { return data_->shipped_name; }
  // The shipped rules that a house rule extends, directly or through other files. Empty if there are none.
  [[nodiscard]] const std::string& original() const { return data_->original; }
  // A complete rule file that extends nothing.
  [[nodiscard]] const std::string& flattened() const { return data_->flattened; }

  [[nodiscard]] bool is_same_as(const RuleSet& other) const {
    return data_ == other.data_ ||
           (shipped_name() == other.shipped_name() && flattened() == other.flattened());
  }

  [[nodiscard]] bool is_ladder() const { return std::holds_alternative<LadderRules>(data_->game); }
  // Each fails if the game is of the other kind.
  [[nodiscard]] const CardRules& card() const;
  [[nodiscard]] const LadderRules& ladder() const;
  [[nodiscard]] const Hands& hands() const { return is_ladder() ? ladder().hands() : card().hands(); }

 private:
  std::shared_ptr<const Data> data_;
};

}  // namespace rollwise::impl
