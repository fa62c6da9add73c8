#include "formats/records/fair_dice_text.hpp"

#include <fmt/format.h>

#include "formats/records/record_text.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {

FairDice parse_fair_dice(std::string_view text) {
  FairDice dice;
  const std::string plain = folded(text);
  for (const std::string_view part : split(plain, ",")) {
    const std::vector<std::string_view> words = split(part, " ");
    const bool is_first = dice.seal.text.empty();
    const bool is_secret = !is_first && words.size() == 2 && words[0] == "secret";
    const bool is_pledge =
        words.size() == 4 && words[0] == (is_first ? "sealed" : "mixed") && words[2] == "at";
    const std::int64_t first_throw = is_pledge ? whole_number(words[3]).value_or(0) : 0;
    if (dice.is_revealed || (!is_secret && (first_throw < 1 || first_throw > max_record_lines)))
      fail("fair.bad-line", trim(part));
    const std::string digits(words[1]);
    check_pledge(digits);
    if (is_secret) {
      dice.secret = digits;
      dice.is_revealed = true;
    } else {
      (is_first ? dice.seal : dice.values.emplace_back()) = {digits, static_cast<int>(first_throw)};
    }
  }
  if (dice.seal.text.empty()) fail("fair.bad-line", text);
  return dice;
}

std::string fair_dice_text(const FairDice& dice) {
  std::string text = fmt::format("sealed {} at {}", dice.seal.text, dice.seal.first_throw);
  for (const auto& [value, first_throw] : dice.values)
    text += fmt::format(", mixed {} at {}", value, first_throw);
  return dice.is_revealed ? text + ", secret " + dice.secret : text;
}

}  // namespace rollwise::impl
