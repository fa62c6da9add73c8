#include "views/best_view.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>
#include <cstring>

#include "platform/text.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {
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

std::string card_table(const CardRules& rules, std::span<const RollId> game, const FilledCard& card) {
  Table table("lrlr", {"Box", "Round", "Roll", "Points"});
  for (int box = 0; box < rules.box_count(); ++box) {
    table.add({rules.boxes()[box].id, std::to_string(card.round[box] + 1),
               rules.hands().dice(game[card.round[box]]).text(" "), std::to_string(card.points[box])});
  }
  table.add({rules.joker().extra > 0 ? "bonus and extras" : "bonus", "", "", std::to_string(card.bonus)});
  table.add({"total", "", "", std::to_string(card.total)});
  return table.text();
}

std::string wrong_answer_text(const CardRules& rules, const CheckedGame& game) {
  constexpr std::array verdicts{"has no answer", "is not a card", "cannot be made from the rolls",
                                "does not add up", "is not optimal"};
  const std::string place =
      game.answer ? fmt::format(" ({}:{})", printable(game.answer->place.file), game.answer->place.line) : "";
  std::string text;
  for (const Fault& fault : game.faults) {
    text += fmt::format("Game {}{} {}: {}.\n", game.number, place,
                        verdicts[static_cast<std::size_t>(fault.kind)], fault.reason);
  }
  text += "  Rolls: ";
  for (const RollId roll : game.rolls) text += ' ' + rules.hands().dice(roll).text();
  if (game.answer) text += fmt::format("\n  Answer: {}", fmt::join(game.answer->numbers, " "));
  text += "\n  Best:   ";
  append_card_lines(text, rules, std::span(&game.best, 1));
  return text;
}

}  // namespace rollwise::impl::cli
