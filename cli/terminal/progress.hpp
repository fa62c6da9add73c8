#pragma once

#include <string_view>

namespace rollwise::impl::cli {

// A Job's progress callback. When standard error is a terminal, a task that has run for a second gets a line
// there, which the next output or Ctrl-C clears.
bool show_progress(std::string_view task, double done);
void clear_progress();

}  // namespace rollwise::impl::cli
