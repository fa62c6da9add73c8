#include "formats/dice/dice_line.hpp"

#include <algorithm>
#include <utility>

#include "platform/error.hpp"
#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t longest_number = 18;

bool is_one_of(char32_t character, std::string_view set) {
  return character < 0x80 && set.find(static_cast<char>(character)) != std::string_view::npos;
}

bool is_bracket(char32_t character) {
  return is_one_of(character, "[](){}\"'");
}

Message stray(char32_t character) {
  if (character == bad_byte) return Message("file.encoding");
  if (character == '.') return Message("dice.decimal-point");
  std::string text;
  append_character(text, character);
  return Message("dice.stray", text);
}

bool separates_dice(char32_t character) {
  return is_one_of(character, " ,;|") || is_bracket(character);
}

}  // namespace

std::size_t dice_length(std::string_view text) {
  const auto is_dice = [](char c) {
    return (c >= '0' && c <= '9') || separates_dice(static_cast<unsigned char>(c));
  };
  return static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_dice) - text.begin());
}

void DiceLine::add(char32_t character, std::vector<RollId>& rolls) {
  if (character >= '0' && character <= '9') {
    if (number_.size() < longest_number) {
      number_ += static_cast<char>(character);
    } else if (!fault_) {
      has_other_text_ = true;
      blame(Message("dice.long-number", number_, hands_->kind().count));
    }
  } else if (separates_dice(character)) {
    end_number(rolls);
    if (is_bracket(character) || character == ';' || character == '|') end_group();
  } else {
    has_other_text_ = true;
    if (!fault_) blame(stray(character));
  }
}

void DiceLine::end(std::vector<RollId>& rolls) {
  end_number(rolls);
  if (const int count = hands_->kind().count; dice_ % count != 0) {
    blame(Message("dice.line-count", dice_, count));
  }
}

std::optional<std::string> DiceLine::lone_number() const {
  if (numbers_ != 1 || has_other_text_) return std::nullopt;
  return last_number_;
}

void DiceLine::end_number(std::vector<RollId>& rolls) {
  if (number_.empty()) return;
  last_number_ = std::exchange(number_, {});
  ++numbers_;
  if (fault_) return;

  const DiceKind kind = hands_->kind();
  const int length = static_cast<int>(last_number_.size());
  if (length != 1 && length != kind.count) {
    blame(Message("dice.number-count", last_number_, length, kind.count));
    return;
  }
  const Style style = length == 1 ? Style::single_dice : Style::whole_rolls;
  if (style_ != Style::unknown && style != style_) {
    blame(Message("dice.mixed"));
    return;
  }
  style_ = style;
  for (const char digit : last_number_) {
    const int face = digit - '0';
    if (face < 1 || face > kind.sides) {
      blame(Message("dice.not-a-face", face, kind.sides));
      return;
    }
    hand_ = hands_->with(hand_, face);
    if (++dice_ % kind.count == 0) rolls.push_back(std::exchange(hand_, hands_->empty()));
  }
}

// Brackets, quotes and semicolons mark off one die or whole rolls, so [1,2,3,4] [1,2,3,4,5,6] is not two
// rolls of five.
void DiceLine::end_group() {
  const int count = hands_->kind().count;
  const std::int64_t start = std::exchange(group_start_, dice_);
  const std::int64_t size = dice_ - start;
  if (size > 1 && (size % count != 0 || start % count != 0)) {
    blame(Message("dice.group", size, count));
  }
}

void DiceLine::blame(Message cause) {
  if (!fault_) fault_ = std::move(cause);
}

std::vector<RollId> parse_rolls(std::string_view text, const Hands& hands) {
  DiceLine line(hands);
  std::vector<RollId> rolls;
  for (std::string_view rest = text; !rest.empty();) line.add(plain_form(take_character(rest)), rolls);
  line.end(rolls);
  if (line.fault()) fail("dice.not-a-roll", text, line.fault());
  return rolls;
}

RollId parse_roll(std::string_view text, const Hands& hands) {
  const std::vector<RollId> rolls = parse_rolls(text, hands);
  if (rolls.size() != 1) fail("dice.one-roll", hands.kind().count, text);
  return rolls[0];
}

Dice parse_some_dice(std::string_view text, DiceKind kind) {
  if (trim(folded(text)) == "-") return {};
  std::vector<int> faces;
  while (!text.empty()) {
    const char32_t character = plain_form(take_character(text));
    if (separates_dice(character)) continue;
    if (character < '0' || character > '9') fail(stray(character));
    faces.push_back(static_cast<int>(character - '0'));
  }
  return dice_of(faces, kind);
}

}  // namespace rollwise::impl
