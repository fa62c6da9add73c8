#include "play/play_loop.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "platform/text.hpp"
#include "formats/records/record_text.hpp"
#include "terminal/console.hpp"
#include "terminal/prompt.hpp"
#include "terminal/table.hpp"

namespace rollwise::impl::cli {

Exit PlayLoop::run() {
  const std::string path = printable(file_.path());
  const bool resumes = file_.exists() && std::filesystem::file_size(file_.path()) > 0;
  if (!resumes) file_.save(record());
  begin(fmt::format("{} {}.", resumes ? "Resuming" : "Saving to", path));

  Prompt prompt;
  for (bool more = true; more;) {
    std::vector<std::string> words = completions();
    words.insert(words.end(), {"undo", "help", "quit"});
    const auto line = prompt.ask(is_over() ? "Enter to finish, or undo> " : prompt_text(), std::move(words));
    const std::string word = folded(trim(line.value_or("quit")));
    more = word != "quit" && !(word.empty() && is_over());
    try {
      if (more && !word.starts_with('#')) obey(trim(line.value_or("")));
    } catch (const Error& error) {
      prompt.refuse(error);
      // A person can free some space and try again; a script would go on from a move that was never made.
      if (std::exchange(saving_failed_, false) && prompt.refused_piped_line()) more = false;
    }
  }
  say(fmt::format("The game is saved in {}{}.", path,
                  is_over() ? "" : "; `rollwise play` with that file resumes it"));
  return prompt.refused_piped_line() ? Exit::bad_input : Exit::done;
}

void PlayLoop::save(const std::string& record) {
  if (record.size() > max_record_bytes || std::count(record.begin(), record.end(), '\n') > max_record_lines) {
    fail("the record would pass the limit of {} MB or {} lines", max_record_bytes >> 20,
         grouped(max_record_lines));
  }
  try {
    file_.save(record);
  } catch (const Error& error) {
    saving_failed_ = true;
    fail("that was not entered, because saving failed: {}", error.what());
  }
}

void PlayLoop::say(const std::string& sentence) {
  if (!sentence.empty()) write_output(wrapped(sentence));
}

}  // namespace rollwise::impl::cli
