#include "play/play_loop.hpp"

#include <filesystem>
#include <utility>

#include "platform/text.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {

template <class Kind>
Exit PlayLoop<Kind>::run() {
  const std::string path = printable(file_.path());
  const bool resumes = file_.exists() && std::filesystem::file_size(file_.path()) > 0;
  if (!resumes) file_.save(session_.record());
  begin(Message(resumes ? "cli.play.resuming" : "cli.play.saving", path));
  for (bool more = true; more;) {
    std::vector<std::string> words = completions();
    words.insert(words.end(), {"undo", "redo", "entries", "correct", "help", "quit"});
    const std::string line(
        trim(prompt_.ask(session_.is_over() ? worded("cli.play.finish") : prompt_text(), std::move(words))
                 .value_or("quit")));
    const std::string word = folded(line);
    more = word != "quit" && word != "q" && word != "exit" && !(word.empty() && session_.is_over());
    refusing_failure([&] {
      if (more && !word.starts_with('#')) follow(line);
    });
    if (unsaved_ > 0 && !(more && prompt_.has_line_ready())) refusing_failure([&] { save(); });
    // A person can free some space and try again; a script would go on from a move that was never made.
    if (std::exchange(saving_failed_, false) && prompt_.refused_piped_line()) more = false;
  }
  if (!waiting_.empty()) refusing_failure([] { fail("cli.play.given-up"); });
  say(session_.is_over() ? "cli.play.saved" : "cli.play.saved-to-resume", path);
  return prompt_.refused_piped_line() ? Exit::bad_input : Exit::done;
}

template <class Kind>
void PlayLoop<Kind>::follow(const std::string& line) {
  const std::string word = folded(line);
  if (word == "entries") {
    Grid table("rl");
    for (int number = 0; const std::string& entry : entries()) table.add({std::to_string(++number), entry});
    return write_output(table.text());
  }
  if (const auto slip = session_.parse_mend(line)) return mend(*slip);
  if (!std::exchange(waiting_, {}).empty()) {
    say("cli.play.given-up");
    if (word == "undo") return;
  }
  word == "undo" || word == "redo" ? step_through_history(word == "undo") : obey(line);
}

template <class Kind>
void PlayLoop<Kind>::mend(typename Kind::Slip slip) {
  std::vector<typename Kind::Slip> slips = waiting_;
  slips.push_back(std::move(slip));
  Kind next = session_;
  try {
    const Change change = next.mend(slips);
    go_on(next);
    waiting_.clear();
    session_ = std::move(next);
    commit();
    if (change.details.empty()) say("cli.play.no-change");
    tell(change);
    show(true);
  } catch (const Conflict& conflict) {
    waiting_ = std::move(slips);
    say("cli.play.in-the-way", conflict.message(), conflict.entry() + 1, entries()[conflict.entry()]);
  }
}

template <class Kind>
void PlayLoop<Kind>::tell(const Change& change) const {
  for (const Message& detail : change.details) say("cli.play.detail", detail);
  if (!change.dropped.empty()) say("cli.play.dropped", change.dropped);
  if (change.action != Action::correction) return;
  for (const auto& [player, prize, count] : change.prizes)
    say(count > 0 ? "cli.play.gains" : "cli.play.loses", player, std::abs(count),
        session_.header().rules.ladder().prizes()[prize].names);
}

template <class Kind>
std::optional<std::string> PlayLoop<Kind>::ask_person(const std::string& question,
                                                      const std::string& preface) {
  if (!is_terminal(Stream::input)) return std::nullopt;
  write_flushed(preface);
  return prompt_.ask(question, {});
}

template <class Kind>
void PlayLoop<Kind>::refusing_failure(const std::function<void()>& step) {
  try {
    step();
  } catch (const Failure& error) {
    const bool is_not_understood = error.code() == "card.unknown-box" || error.code() == "table.not-a-move" ||
                                   error.code().starts_with("dice.");
    prompt_.refuse(is_not_understood ? Failure(Message("cli.play.see-help", error.message())) : error);
  }
}

// Saving takes as long as the record is, so piped lines that are already waiting share the saves of a long
// one.
template <class Kind>
void PlayLoop<Kind>::commit() {
  constexpr std::size_t bytes_for_each_line = 4096;
  if (++unsaved_ * bytes_for_each_line < record_bytes_ && prompt_.has_line_ready()) return hold_output();
  save();
}

template <class Kind>
void PlayLoop<Kind>::save() {
  const std::size_t entries = std::exchange(unsaved_, 0);
  try {
    const std::string record = session_.record();
    file_.save(record);
    record_bytes_ = record.size();
  } catch (const Failure& error) {
    drop_held_output();
    session_ = saved_;
    saving_failed_ = true;
    fail("cli.play.not-saved", error.placed(), entries);
  }
  saved_ = session_;
  release_output();
}

template <class Kind>
void PlayLoop<Kind>::step_through_history(bool back) {
  const Change change = back ? session_.undo() : session_.redo();
  commit();
  say(back ? "cli.play.undone" : "cli.play.redone", change.text);
  tell(change);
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
