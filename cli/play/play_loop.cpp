#include "play/play_loop.hpp"

#include <filesystem>
#include <utility>

#include "platform/text.hpp"
#include "terminal/layout.hpp"
#include "terminal/prompt.hpp"

namespace rollwise::impl::cli {

template <class Kind>
Exit PlayLoop<Kind>::run() {
  const std::string path = printable(file_.path());
  const bool resumes = file_.exists() && std::filesystem::file_size(file_.path()) > 0;
  if (!resumes) file_.save(session_.record());
  begin(Message(resumes ? "cli.play.resuming" : "cli.play.saving", path));
  Prompt prompt;
  for (bool more = true; more;) {
    std::vector<std::string> words = completions();
    words.insert(words.end(), {"undo", "redo", "help", "quit"});
    const std::string line(
        trim(prompt.ask(session_.is_over() ? worded("cli.play.finish") : prompt_text(), std::move(words))
                 .value_or("quit")));
    const std::string word = folded(line);
    more = word != "quit" && word != "q" && word != "exit" && !(word.empty() && session_.is_over());
    try {
      if (more && !word.starts_with('#'))
        word == "undo" || word == "redo" ? step_through_history(word == "undo") : obey(line);
    } catch (const Failure& error) {
      const bool is_not_understood = error.code() == "card.unknown-box" ||
                                     error.code() == "table.not-a-move" || error.code().starts_with("dice.");
      prompt.refuse(is_not_understood ? Failure(Message("cli.play.see-help", error.message())) : error);
      // A person can free some space and try again; a script would go on from a move that was never made.
      if (std::exchange(saving_failed_, false) && prompt.refused_piped_line()) more = false;
    }
  }
  say(session_.is_over() ? "cli.play.saved" : "cli.play.saved-to-resume", path);
  return prompt.refused_piped_line() ? Exit::bad_input : Exit::done;
}

template <class Kind>
void PlayLoop<Kind>::commit(Kind next) {
  const std::string record = next.record();
  try {
    file_.save(record);
  } catch (const Failure& error) {
    saving_failed_ = true;
    fail("cli.play.not-saved", error.placed());
  }
  session_ = std::move(next);
}

template <class Kind>
void PlayLoop<Kind>::step_through_history(bool back) {
  Kind next = session_;
  const Change change = back ? next.undo() : next.redo();
  commit(std::move(next));
  say(back ? "cli.play.undone" : "cli.play.redone", change.text);
  show(false);
}

template class PlayLoop<Match>;
template class PlayLoop<Table>;

std::string help_table(std::initializer_list<const char*> codes) {
  Grid table("l");
  for (const char* code : codes) {
    const std::string lines = worded(code);
    for (const std::string_view line : split(lines, "\n")) {
      const std::vector<std::string_view> cells = split(line, "|");
      table.add({"  " + std::string(cells.front()), std::string(cells.back())});
    }
  }
  return table.text();
}

}  // namespace rollwise::impl::cli
