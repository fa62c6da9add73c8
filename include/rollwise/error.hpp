#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace rollwise {

/// Bad input, or a failed read or write. `what()` reads "file:line: cause", less the parts that do not apply.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, std::string file = {}, std::int64_t line = 0,
                 std::string code = {});

  /// What is wrong, without the place.
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  /// The file at fault; empty when the input was not a file.
  [[nodiscard]] const std::string& file() const noexcept { return file_; }
  /// The line at fault, counted from 1; 0 when no single line is.
  [[nodiscard]] std::int64_t line() const noexcept { return line_; }
  /// The kind of fault, such as "dice.not-a-face": its key in the catalogues of phrases.
  [[nodiscard]] const std::string& code() const noexcept { return code_; }

 private:
  std::string cause_;
  std::string file_;
  std::int64_t line_;
  std::string code_;
};

}  // namespace rollwise
