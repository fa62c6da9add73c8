#include "position_options.hpp"

#include "solve/advice.hpp"

namespace rollwise::impl::cli {

Argument card_argument(std::optional<std::string>& card) {
  return {"--card", "CARD", "The filled boxes, as ones=3,yahtzee=50,extra=100", &card};
}

Argument target_argument(std::optional<std::int64_t>& target) {
  return {"--target", "T", "Play for the best chance of at least T points", &target, 0, max_target};
}

Position parse_position(const std::optional<std::string>& text, const std::string& flag,
                        const CardRules& rules) {
  return at_place({flag}, [&] { return Position(Card::parse(text.value_or(""), rules).position()); });
}

std::optional<int> narrowed(std::optional<std::int64_t> number) {
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

}  // namespace rollwise::impl::cli
