#include "formats/dice/answers.hpp"

#include <algorithm>
#include <utility>

#include "platform/text.hpp"
#include "platform/unicode.hpp"

namespace rollwise::impl {
namespace {

constexpr std::size_t longest_line = std::size_t{64} << 10;
constexpr std::int64_t largest_number = 1'000'000'000'000;

bool could_be_heading(std::string_view line) {
  int lead = 0;
  while (!line.empty()) {
    const char32_t character = take_character(line);
    lead += is_letter(character) ? 1 : 0;
    lead -= character >= '0' && character <= '9' ? 1 : 0;
  }
  return lead >= 0;
}

}  // namespace

AnswerReader::AnswerReader(TextInput input, Notes note)
    : lines_(std::move(input), longest_line), note_(std::move(note)) {}

void AnswerReader::skip_case_label(std::string_view& line) const {
  const std::size_t colon = line.find(':');
  if (!line.starts_with("case") || colon == std::string_view::npos) return;
  const auto words = split(line.substr(4, colon - 4), " #");
  const auto number = words.size() == 1 ? whole_number(words[0]) : std::nullopt;
  if (!number) return;
  if (*number != answers_ + 1) fail(lines_.place(), "answers.case-order", *number, answers_ + 1);
  line.remove_prefix(colon + 1);
  if (trim(line).empty()) fail(lines_.place(), "answers.case-empty", *number);
}

std::optional<Answer> AnswerReader::next() {
  while (const auto typed = lines_.next()) {
    const std::string plain = folded(trim(*typed));
    std::string_view line = plain;
    skip_case_label(line);
    const bool may_be_heading = answers_ == 0 && line.size() == plain.size();
    line = line.substr(0, line.find('#'));

    Answer answer{lines_.place()};
    for (const std::string_view word : split(line, " ,;|[](){}\"'")) {
      if (const auto number = whole_number(word);
          number && *number > -largest_number && *number < largest_number) {
        answer.numbers.push_back(*number);
        continue;
      }
      if (!may_be_heading || !could_be_heading(line)) fail(answer.place, "answers.not-a-score", word);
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
