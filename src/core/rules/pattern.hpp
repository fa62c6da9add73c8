#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/dice/dice.hpp"

namespace rollwise::impl {

// Dice that a roll must contain. A digit is that face; each letter is a face of its own, different from the
// other letters' and from the digits.
class Pattern {
 public:
  // Fails if the text is no pattern, or if no roll of `kind` can match it.
  Pattern(std::string_view text, DiceKind kind);

  // The dice that make the pattern, chosen for the highest sum.
  [[nodiscard]] std::optional<Dice> best_match(Dice roll) const;
  [[nodiscard]] int size() const { return static_cast<int>(text_.size()); }
  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
  Dice digits_;
  std::vector<int> letter_counts_;  // descending
};

// What all the dice must add up to, ends included.
struct Total {
  static constexpr int no_limit = max_dice * max_sides + 1;

  int least = 0;
  int most = no_limit;
};

// What a box or a rank asks of a roll.
struct Condition {
  std::vector<Pattern> any_of;  // none means any roll
  std::optional<Total> total;

  // The matched dice with the highest sum: the whole roll when there is no pattern.
  [[nodiscard]] std::optional<Dice> best_match(Dice roll) const;
};

}  // namespace rollwise::impl
