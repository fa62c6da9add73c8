#include "core/rules/pattern.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include "platform/error.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

namespace {

// "pair" would be four different faces. Small letters pass only as a run of the alphabet, as in "aabbc" or
// "xyz".
bool reads_as_word(std::string_view text) {
  std::set<char> letters;
  for (const char symbol : text) {
    if (symbol >= 'a' && symbol <= 'z') letters.insert(symbol);
  }
  return letters.size() > 1 && *letters.rbegin() - *letters.begin() >= std::ssize(letters);
}

}  // namespace

Pattern::Pattern(std::string_view text, DiceKind kind) {
  const auto refuse = [&](std::string_view code, auto... terms) { fail(code, text, terms...); };
  if (reads_as_word(text)) refuse("pattern.is-word");
  std::map<char, int> letters;
  for (const char symbol : folded(text)) {
    if (symbol == ' ') continue;
    if (size() == kind.count) refuse("pattern.too-long", kind.count);
    if (symbol >= 'a' && symbol <= 'z') {
      ++letters[symbol];
      text_ += static_cast<char>(symbol - 'a' + 'A');
    } else if (symbol >= '1' && symbol <= '0' + kind.sides) {
      digits_ = digits_.with(symbol - '0');
      text_ += symbol;
    } else if (symbol >= '0' && symbol <= '9') {
      refuse("pattern.bad-face", kind.sides);
    } else {
      refuse("pattern.bad-symbol");
    }
  }
  if (text_.empty()) refuse("pattern.empty");
  for (const auto& [letter, count] : letters) letter_counts_.push_back(count);
  std::sort(letter_counts_.begin(), letter_counts_.end(), std::greater());
  if (const int faces = digits_.distinct_faces() + static_cast<int>(letters.size()); faces > kind.sides) {
    refuse("pattern.too-many-faces", faces, kind.sides);
  }
}

// Giving the most repeated letter the highest face that can hold it is safe: whatever letter wanted that face
// needs no more dice, so it fits the face that this one would have taken, and the swap cannot lower the sum.
std::optional<Dice> Pattern::best_match(Dice roll) const {
  if (!roll.contains(digits_)) return std::nullopt;
  Dice matched = digits_;
  for (const int count : letter_counts_) {
    int face = max_sides;
    while (face > 0 && (matched.count(face) > 0 || roll.count(face) < count)) --face;
    if (face == 0) return std::nullopt;
    matched = matched.with(face, count);
  }
  return matched;
}

std::optional<Dice> Condition::best_match(Dice roll) const {
  if (total && (roll.sum() < total->least || roll.sum() > total->most)) return std::nullopt;
  if (any_of.empty()) return roll;
  std::optional<Dice> best;
  for (const Pattern& pattern : any_of) {
    const auto matched = pattern.best_match(roll);
    if (matched && (!best || matched->sum() > best->sum())) best = matched;
  }
  return best;
}

}  // namespace rollwise::impl
