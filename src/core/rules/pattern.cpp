#include "core/rules/pattern.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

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
  const auto face_of = [&](char digit) {
    if (digit == '0' || digit > '0' + kind.sides) refuse("pattern.bad-face", kind.sides);
    return digit - '0';
  };
  bool is_in_set = false;
  for (const char symbol : folded(text)) {
    if (symbol == ' ') continue;
    if (!is_in_set && size_++ == kind.count) refuse("pattern.too-long", kind.count);
    const bool is_letter = symbol >= 'a' && symbol <= 'z';
    const bool is_digit = symbol >= '0' && symbol <= '9';
    text_ += is_letter ? static_cast<char>(symbol - 'a' + 'A') : symbol;
    if (is_in_set && is_digit) {
      sets_.back() = sets_.back().with(face_of(symbol), 1 - sets_.back().count(face_of(symbol)));
    } else if (is_in_set) {
      if (symbol != ')' || sets_.back() == Dice()) refuse("pattern.bad-set");
      is_in_set = false;
    } else if (symbol == '(') {
      is_in_set = true;
      sets_.emplace_back();
    } else if (is_digit) {
      digits_ = digits_.with(face_of(symbol));
    } else if (is_letter) {
      ++letters[symbol];
    } else {
      refuse("pattern.bad-symbol");
    }
  }
  if (is_in_set) refuse("pattern.bad-set");
  if (text_.empty()) refuse("pattern.empty");
  for (const auto& [letter, count] : letters) letter_counts_.push_back(count);
  std::sort(letter_counts_.begin(), letter_counts_.end(), std::greater());
  if (const int faces = digits_.distinct_faces() + static_cast<int>(letters.size()); faces > kind.sides) {
    refuse("pattern.too-many-faces", faces, kind.sides);
  }
}

// Giving the most repeated letter the highest face that can hold it is safe: whatever letter wanted that face
// needs no more dice, so it fits the face that this one would have taken, and the swap cannot lower the sum.
std::optional<Dice> Pattern::match_without_sets(Dice roll) const {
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

// Every way to give the sets their dice is tried, and the rest of the pattern takes what each leaves.
std::optional<Dice> Pattern::best_match(Dice roll) const {
  if (sets_.empty()) return match_without_sets(roll);
  std::vector<Dice> leftovers{roll};
  for (const Dice faces : sets_) {
    for (const Dice left : std::exchange(leftovers, {})) {
      for (int face = 1; face <= max_sides; ++face) {
        if (faces.count(face) == 0 || left.count(face) == 0) continue;
        if (std::find(leftovers.begin(), leftovers.end(), left.without(face)) == leftovers.end())
          leftovers.push_back(left.without(face));
      }
    }
  }
  std::optional<Dice> best;
  for (const Dice left : leftovers) {
    auto matched = match_without_sets(left);
    if (!matched) continue;
    for (int face = 1; face <= max_sides; ++face)
      matched = matched->with(face, roll.count(face) - left.count(face));
    if (!best || matched->sum() > best->sum()) best = matched;
  }
  return best;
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
