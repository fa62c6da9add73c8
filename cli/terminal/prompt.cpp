#include "terminal/prompt.hpp"

#include <utility>

#include "platform/text.hpp"
#include "terminal/console.hpp"
#include "terminal/line_editor.hpp"

namespace rollwise::impl::cli {

Prompt::Prompt() {
  if (!is_terminal(Stream::input) || !is_terminal(Stream::output))
    piped_.emplace(TextInput::open("-"), longest_typed_line);
}

std::optional<std::string> Prompt::ask(const std::string& prompt, std::vector<std::string> words) {
  if (piped_) {
    write_output(prompt);
    flush_output();
    const auto line = piped_->next();
    print("{}\n", is_terminal(Stream::input) ? "" : printable(line.value_or("")));
    return line ? std::optional<std::string>(*line) : std::nullopt;
  }
  flush_output();
  auto line = read_typed_line(prompt, std::move(words));
  if (!line) write_output("\n");
  return line;
}

void Prompt::refuse(const Failure& error) {
  if (piped_) {
    refused_piped_line_ = !is_terminal(Stream::input);
    report_error(printable(worded(placed(piped_->place(), error.message()))));
  } else {
    print("{}\n", styled(Style::red, printable(worded(error.message()))));
  }
}

}  // namespace rollwise::impl::cli
