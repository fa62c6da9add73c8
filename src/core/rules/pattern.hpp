#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/dice/dice.hpp"

namespace rollwise::impl {

// Dice that a roll must contain. A digit is that face; each letter is a face of its own, different from the
// other letters' and from the digits. Digits in brackets, as in "(246)", are one more die with any of
// those faces.
class Pattern {
 public:
  // Fails if the text is no pattern, or if no roll of `kind` can match it.
  Pattern(std::string_view text, DiceKind kind);

  // The dice that make the pattern, chosen for the highest sum.
  [[nodiscard]] std::optional<Dice> best_match(Dice roll) const;
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const std::string& text() const { return text_; }

  [[nodiscard]] Dice digits() const { return digits_; }
  [[nodiscard]] const std::vector<int>& letter_counts() const { return letter_counts_; }
  [[nodiscard]] const std::vector<Dice>& sets() const { return sets_; }

 private:
  [[nodiscard]] std::optional<Dice> match_without_sets(Dice roll) const;

  std::string text_;
  int size_ = 0;
  Dice digits_;
  std::vector<int> letter_counts_;  // descending
  std::vector<Dice> sets_;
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
