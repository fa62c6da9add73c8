#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"
#include "engine/engine.hpp"
#include "platform/record_file.hpp"
#include "terminal/prompt.hpp"

namespace rollwise::impl::cli {

struct MatchAids {
  bool coach = false;   // speaks up at each mistake
  bool to_win = false;  // the chances are shown with the cards, and hints are for them
};

// Each plays from where the game stands, and saves it in `file` before a move is shown as made.
Exit play_match(Match match, RecordFile& file, MatchAids aids);
Exit play_table(Table table, RecordFile& file);

// What both kinds of game do in the terminal: ask, obey, mend, undo and redo.
template <class Kind>
class PlayLoop {
 public:
  PlayLoop(Kind session, RecordFile& file) : session_(session), saved_(std::move(session)), file_(file) {}
  virtual ~PlayLoop() = default;

  // Until the player quits or the input ends.
  Exit run();

 protected:
  [[nodiscard]] const Kind& session() const { return session_; }
  // To be changed only just before a `commit`.
  [[nodiscard]] Kind& changing() { return session_; }
  // Nothing more is shown until the game is safely on disk. Failing puts it back as it was last saved.
  void commit();
  // Asks a person at the keyboard one more thing. It gives nothing in a pipe, whose next line is no answer.
  std::optional<std::string> ask_person(const std::string& question, const std::string& preface = "");

 private:
  [[nodiscard]] virtual std::string prompt_text() const = 0;
  [[nodiscard]] virtual std::vector<std::string> completions() const = 0;
  // `saving` is a sentence that names the file.
  virtual void begin(const Message& saving) = 0;
  // The line is trimmed, and is none of the words that this class knows. Failing refuses it.
  virtual void obey(std::string_view line) = 0;
  virtual void show(bool in_full) const = 0;

  // Gives a numbered line for each entry that can be mended.
  [[nodiscard]] virtual std::vector<std::string> entries() const = 0;
  // Lets the program take its steps after a mend.
  virtual void go_on(Kind& session) const = 0;

  void follow(const std::string& line);
  void mend(typename Kind::Slip slip);
  void tell(const Change& change) const;
  void step_through_history(bool back);
  void refusing_failure(const std::function<void()>& step);
  void save();

  Kind session_;
  Kind saved_;
  RecordFile& file_;
  Prompt prompt_;
  std::vector<typename Kind::Slip> waiting_;  // These mends wait for that of an entry which they would break.
  std::size_t record_bytes_ = 0;
  std::size_t unsaved_ = 0;  // commits, of piped lines
  bool saving_failed_ = false;
};

// Lines of "what to type|what it does" from the catalogue.
std::string help_table(std::initializer_list<const char*> codes);

}  // namespace rollwise::impl::cli
