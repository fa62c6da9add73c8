#include "core/game/fair_dice.hpp"

#include "platform/error.hpp"
#include "platform/sha256.hpp"

namespace rollwise::impl {

Random FairDice::dice_of(int throw_number) const {
  std::string text = secret;
  for (const Pledge& value : values) {
    if (value.first_throw <= throw_number) text += ' ' + value.text;
  }
  const Digest digest = sha256(text + ' ' + std::to_string(throw_number));
  std::uint64_t seed = 0;
  for (std::size_t byte = 0; byte < sizeof seed; ++byte) seed = seed << 8U | digest[byte];
  return Random(seed);
}

void check_pledge(const std::string& text) {
  constexpr std::size_t shortest = 16;
  constexpr std::size_t longest = 64;
  if (text.size() < shortest || text.size() > longest ||
      text.find_first_not_of("0123456789abcdef") != std::string::npos)
    fail("fair.not-hex", text, shortest, longest);
}

}  // namespace rollwise::impl
