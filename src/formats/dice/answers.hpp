#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "analysis/card/check.hpp"
#include "platform/text_input.hpp"

namespace rollwise::impl {

// Reads "1 2 3", "[1, 2, 3]", "90", "Game 1: 90", "Total: 90" and lines of `best --json`, skipping comments,
// blank lines and headings.
class AnswerReader {
 public:
  // `note` is told of each heading that is skipped.
  explicit AnswerReader(TextInput input, Notes note = {});

  std::optional<Answer> next();

 private:
  void skip_label(std::string_view& line) const;

  LineReader lines_;
  Notes note_;
  std::int64_t answers_ = 0;
};

}  // namespace rollwise::impl
