#include "formats/dice/card_lines.hpp"

#include <array>
#include <charconv>
#include <cstring>

namespace rollwise::impl {

namespace {

constexpr std::size_t widest_number = 6;  // five digits and a space

struct ShortNumber {
  std::array<char, 4> text;  // the digits, then spaces
  std::uint32_t length;      // with one space
};

constexpr auto short_numbers = [] {
  std::array<ShortNumber, 1000> numbers{};
  for (std::size_t value = 0; value < numbers.size(); ++value) {
    ShortNumber& number = numbers[value];
    number = {{' ', ' ', ' ', ' '}, 2U + (value >= 10 ? 1 : 0) + (value >= 100 ? 1 : 0)};
    for (std::size_t place = number.length - 1, rest = value; place > 0; rest /= 10) {
      number.text[--place] = static_cast<char>('0' + rest % 10);
    }
  }
  return numbers;
}();

// Writes the number and a space. A table spares a mispredicted branch on the count of digits.
char* put(char* out, int value) {
  if (value < std::ssize(short_numbers)) {
    std::memcpy(out, short_numbers[value].text.data(), 4);
    return out + short_numbers[value].length;
  }
  out = std::to_chars(out, out + widest_number, value).ptr;
  *out = ' ';
  return out + 1;
}

}  // namespace

void append_card_lines(std::string& text, const CardRules& rules, std::span<const FilledCard> cards) {
  const std::size_t boxes = rules.boxes().size();
  const std::size_t start = text.size();
  text.resize(start + cards.size() * (boxes + 2) * widest_number);
  char* out = text.data() + start;
  for (const FilledCard& card : cards) {
    for (std::size_t box = 0; box < boxes; ++box) out = put(out, card.points[box]);
    out = put(put(out, card.bonus), card.total);
    out[-1] = '\n';
  }
  text.resize(static_cast<std::size_t>(out - text.data()));
}

void append_total_lines(std::string& text, std::span<const FilledCard> cards) {
  for (const FilledCard& card : cards) text.append(std::to_string(card.total)).push_back('\n');
}

}  // namespace rollwise::impl
