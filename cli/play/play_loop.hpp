#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command.hpp"
#include "platform/record_file.hpp"

namespace rollwise::impl::cli {

// What every kind of game does in the terminal: ask, obey, and save each move before showing it.
class PlayLoop {
 public:
  explicit PlayLoop(RecordFile& file) : file_(file) {}
  virtual ~PlayLoop() = default;

  // Until the player quits or the input ends.
  Exit run();

 protected:
  // Fails unless the record is safely on disk.
  void save(const std::string& record);
  static void say(const std::string& sentence);

 private:
  [[nodiscard]] virtual std::string record() const = 0;
  [[nodiscard]] virtual bool is_over() const = 0;
  [[nodiscard]] virtual std::string prompt_text() const = 0;
  [[nodiscard]] virtual std::vector<std::string> completions() const = 0;
  // `saving` is a sentence that names the file.
  virtual void begin(const std::string& saving) = 0;
  // The line is trimmed, and is neither a comment nor 'quit'. Failing refuses it.
  virtual void obey(std::string_view line) = 0;

  RecordFile& file_;
  bool saving_failed_ = false;
};

}  // namespace rollwise::impl::cli
