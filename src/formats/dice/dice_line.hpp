#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/dice/hands.hpp"
#include "platform/message.hpp"

namespace rollwise::impl {

// Reads one line of typed dice, a character at a time, so that a line of any length takes no memory.
// A line's numbers are all single dice or all whole rolls; anything else is a fault, never a guess.
class DiceLine {
 public:
  explicit DiceLine(const Hands& hands) : hands_(&hands), hand_(hands.empty()) {}

  // `character` is in plain form. Each roll that it completes goes on `rolls`.
  void add(char32_t character, std::vector<RollId>& rolls);
  void end(std::vector<RollId>& rolls);

  // The first thing wrong with the line; empty if nothing is.
  [[nodiscard]] const Message& fault() const { return fault_; }
  [[nodiscard]] bool is_blank() const { return numbers_ == 0 && !fault_; }
  [[nodiscard]] bool has_whole_rolls() const { return style_ == Style::whole_rolls; }

  // The line's digits, if it holds one number and nothing else.
  [[nodiscard]] std::optional<std::string> lone_number() const;

 private:
  enum class Style : std::uint8_t { unknown, single_dice, whole_rolls };

  void end_number(std::vector<RollId>& rolls);
  void end_group();
  void blame(Message cause);

  const Hands* hands_;
  HandId hand_;
  Style style_ = Style::unknown;
  std::string number_;
  std::string last_number_;
  Message fault_;
  std::int64_t numbers_ = 0;
  std::int64_t dice_ = 0;
  std::int64_t group_start_ = 0;  // dice read before the latest bracket, quote or semicolon

  bool has_other_text_ = false;
};

// How much of the start of folded text is digits and what may stand between dice.
std::size_t dice_length(std::string_view text);

// Any number of whole rolls, typed on one line.
std::vector<RollId> parse_rolls(std::string_view text, const Hands& hands);
// Exactly one.
RollId parse_roll(std::string_view text, const Hands& hands);
// Up to a whole roll's dice, such as those kept; "-" is none.
Dice parse_some_dice(std::string_view text, DiceKind kind);

}  // namespace rollwise::impl
