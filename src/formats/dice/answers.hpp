#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "platform/text_input.hpp"

namespace rollwise::impl {

// One line of someone's output for `best`: a whole card, or its total alone.
struct Answer {
  Place place;
  std::vector<std::int64_t> numbers;
};

// Reads "1 2 3", "[1, 2, 3]", "90" and "Case 1: 90", skipping comments, blank lines and headings.
class AnswerReader {
 public:
  // `note` is told of each heading that is skipped.
  explicit AnswerReader(TextInput input, std::function<void(const Place&, const std::string&)> note = {});

  std::optional<Answer> next();

 private:
  void skip_case_label(std::string_view& line) const;

  LineReader lines_;
  std::function<void(const Place&, const std::string&)> note_;
  std::int64_t answers_ = 0;
};

}  // namespace rollwise::impl
