#include "formats/dice/clean_lines.hpp"

#include "platform/with_constant.hpp"

namespace rollwise::impl {
namespace {

// With a `Stride` of 2, `text[1]` stands between all dice.
template <int Count, std::size_t Stride>
void take_lines(std::string_view& text, const Hands& hands, std::vector<RollId>& rolls) {
  constexpr std::size_t length = (Count - 1) * Stride + 1;
  const char gap = text[1];
  const auto sides = static_cast<unsigned>(hands.kind().sides);
  const char* line = text.data();
  for (const char* last = line + text.size() - (length + 2); line <= last;) {
    HandId hand = hands.empty();
    int die = 0;
#pragma GCC unroll 8
    for (; die < Count; ++die) {
      const char* at = line + die * Stride;
      const auto face = static_cast<unsigned>(*at - '1');
      if (face >= sides || (Stride == 2 && die > 0 && at[-1] != gap)) break;
      hand = hands.with(hand, static_cast<int>(face) + 1);
    }
    if (die < Count) break;
    // Branches, not arithmetic, find the next line, so that the processor can start on it early.
    if (line[length] == '\n') {
      line += length + 1;
    } else if (line[length] == '\r' && line[length + 1] == '\n') {
      line += length + 2;
    } else {
      break;
    }
    rolls.push_back(hand);
  }
  text.remove_prefix(static_cast<std::size_t>(line - text.data()));
}

}  // namespace

void take_clean_lines(std::string_view& text, const Hands& hands, std::vector<RollId>& rolls) {
  if (text.size() <= std::size_t{2} * max_dice) return;
  const bool has_gaps = std::string_view(" ,;\t").find(text[1]) != std::string_view::npos;
  with_constant<max_dice>(hands.kind().count, [&]<int Count>() {
    has_gaps ? take_lines<Count, 2>(text, hands, rolls) : take_lines<Count, 1>(text, hands, rolls);
  });
}

}  // namespace rollwise::impl
