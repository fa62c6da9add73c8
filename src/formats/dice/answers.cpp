#include "formats/dice/answers.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/dice/roll_lines.hpp"
#include "formats/json/json_value.hpp"
#include "formats/words/column_words.hpp"
#include "platform/text.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t longest_answer = std::size_t{64} << 10;
constexpr std::int64_t largest_number = 1'000'000'000'000;

// A line of `best --json`.
std::vector<std::int64_t> numbers_in_json(std::string_view line) {
  const JsonValue card = JsonValue::parse(line);
  std::vector<std::int64_t> numbers;
  if (const auto boxes = card.find("boxes")) {
    for (const JsonValue& box : boxes->items()) numbers.push_back(box["points"].whole());
    numbers.push_back(card["bonus"].whole());
  }
  numbers.push_back(card["total"].whole());
  return numbers;
}

using CleanNumbers = std::array<std::int64_t, max_boxes + 3>;

// The fast path: numbers of a few digits between spaces or commas. Returns how many, or 0 for any other line.
std::size_t read_clean_numbers(std::string_view line, CleanNumbers& numbers) {
  constexpr int most_digits = 9;
  std::size_t count = 0;
  std::int64_t number = 0;
  int digits = 0;
  // Arithmetic in place of branches, which the lengths of the numbers would defeat.
  for (const char character : line) {
    const auto digit = static_cast<unsigned>(character - '0');
    const int is_digit = digit < 10 ? 1 : 0;
    const int is_gap = (character == ' ' ? 1 : 0) | (character == ',' ? 1 : 0);
    numbers[count] = number;
    count += is_gap & (digits > 0 ? 1 : 0);
    number = (number * 10 + digit) & -is_digit;
    digits = (digits + 1) & -is_digit;
    if ((is_digit | is_gap) == 0 || digits > most_digits || count == numbers.size()) return 0;
  }
  if (digits > 0) numbers[count++] = number;
  return count;
}

// A line that starts or ends with a number of its own may be an answer, and is never skipped.
bool is_heading(std::string_view line) {
  const std::vector<std::string_view> words = split(line, " ,;|:=[](){}\"'");
  return words.empty() ||
         (could_be_heading(line) && !whole_number(words.front()) && !whole_number(words.back()));
}

}  // namespace

AnswerReader::AnswerReader(TextInput input, Notes note)
    : lines_(std::move(input), longest_answer), note_(std::move(note)) {}

void AnswerReader::skip_label(std::string_view& line) const {
  const std::size_t colon = line.find_first_of(":=");
  if (colon == std::string_view::npos) {
    line = without_row_number(line);
    return;
  }
  const std::string_view label = line.substr(0, colon);
  const auto column = column_named(label);
  if (numbered_column(label) == Column::game) {
    const std::string_view from = label.substr(label.find_first_of("0123456789"));
    const std::int64_t number =
        whole_number(from.substr(0, from.find_first_not_of("0123456789"))).value_or(0);
    if (number != answers_ + 1) fail(lines_.place(), "answers.case-order", number, answers_ + 1);
    if (trim(line.substr(colon + 1)).empty()) fail(lines_.place(), "answers.case-empty", number);
  } else if ((column != Column::total && column != Column::sum && column != Column::score) ||
             trim(line.substr(colon + 1)).empty()) {
    return;
  }
  line.remove_prefix(colon + 1);
}

std::optional<Answer> AnswerReader::next() {
  while (const auto typed = lines_.next()) {
    CleanNumbers clean;
    if (const std::size_t count = read_clean_numbers(*typed, clean); count > 0) {
      ++answers_;
      return Answer{lines_.place(), {clean.data(), clean.data() + count}};
    }
    const std::string plain = folded(trim(*typed));
    std::string_view line = plain;
    if (line.starts_with('{') && line.find(':') != std::string_view::npos) {
      ++answers_;
      return Answer{lines_.place(), at_place(lines_.place(), [&] { return numbers_in_json(*typed); })};
    }
    skip_label(line);
    const bool may_be_heading = answers_ == 0 && line.size() == plain.size();
    line = line.substr(0, line.find('#'));

    Answer answer{lines_.place()};
    for (const std::string_view word : split(line, " ,;|[](){}\"'")) {
      if (const auto number = whole_number(word);
          number && *number > -largest_number && *number < largest_number) {
        answer.numbers.push_back(*number);
        continue;
      }
      if (!may_be_heading || !is_heading(line)) fail(answer.place, "answers.not-a-score", word);
      if (note_) note_(answer.place, Message("rolls.skipped-heading", trim(*typed)));
      answer.numbers.clear();
      break;
    }
    if (answer.numbers.empty()) continue;
    ++answers_;
    return answer;
  }
  return std::nullopt;
}

}  // namespace rollwise::impl
