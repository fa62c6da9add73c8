#include "views/advice_view.hpp"

#include "formats/words/card_words.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {

std::string instruction(const CardRules& rules, const Move& move) {
  if (!move.keep) {
    const Fill fill = move.fill;
    return fmt::format("Score {} in {}{}", fill.points, rules.boxes()[fill.box].id,
                       fill.extra > 0 ? fmt::format(", with {} extra", fill.extra) : "");
  }
  const int thrown = rules.hands().kind().count - move.keep->size();
  const std::string dice = number_word(thrown) + (thrown == 1 ? " die" : " dice");
  return fmt::format("Keep {} and roll {}", move.keep->size() == 0 ? "nothing" : move.keep->text(" "), dice);
}

std::string options_table(const CardRules& rules, std::span<const Option> options) {
  Table table("lr", {"Move", options[0].chance ? "Chance" : "", "Expected", "Loss"});
  for (const Option& option : options) {
    table.add({move_text(rules, option.move), option.chance ? percent(*option.chance) : "",
               fmt::format("{:.2f}", option.expected),
               option.loss == 0 ? "" : fmt::format("{:.2f}", option.loss)});
  }
  return table.text();
}

}  // namespace rollwise::impl::cli
