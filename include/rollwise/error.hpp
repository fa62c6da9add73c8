#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace rollwise {

/// Bad input, or a failed read or write. `what()` reads "file:line: cause", less the parts that do not apply.
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& cause, std::string file = {}, std::int64_t line = 0);

  /// What is wrong, without the place.
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }
  /// The file at fault; empty when the input was not a file.
  [[nodiscard]] const std::string& file() const noexcept { return file_; }
  /// The line at fault, counted from 1; 0 when no single line is.
  [[nodiscard]] std::int64_t line() const noexcept { return line_; }

 private:
  std::string cause_;
  std::string file_;
  std::int64_t line_;
};

}  // namespace rollwise
