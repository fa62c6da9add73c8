// Typing with no more editing than the terminal has of itself.
#include "platform/text_input.hpp"
#include "terminal/console.hpp"
#include "terminal/line_editor.hpp"

namespace rollwise::impl::cli {

std::optional<std::string> read_typed_line(const std::string& prompt,
                                           std::vector<std::string>&& /*completions*/) {
  static LineReader typed(TextInput::open("-"), longest_typed_line);
  write_output(prompt);
  flush_output();
  const auto line = typed.next();
  return line ? std::optional<std::string>(*line) : std::nullopt;
}

}  // namespace rollwise::impl::cli
