// Typing with editing, history and completion.
#include <editline/readline.h>

#include <clocale>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <utility>

#include "platform/text.hpp"
#include "terminal/line_editor.hpp"

namespace rollwise::impl::cli {
namespace {

// libedit's completion callback takes no context.
std::vector<std::string>& completion_words() {
  static std::vector<std::string> words;
  return words;
}

char* next_completion(const char* typed, int state) {
  static std::size_t next = 0;
  if (state == 0) next = 0;
  while (next < completion_words().size()) {
    const std::string& word = completion_words()[next++];
    if (folded(word).starts_with(folded(typed))) return ::strdup(word.c_str());
  }
  return nullptr;
}

char** complete(const char* typed, int start, int /*end*/) {
  rl_attempted_completion_over = 1;  // never fall back to file names
  // A name may have spaces, and libedit completes one word: so the rest of each name that the line has begun
  // is a word too.
  const std::string before = folded({rl_line_buffer, static_cast<std::size_t>(start)});
  std::vector<std::string> rests;
  for (const std::string& word : completion_words()) {
    for (std::size_t gap = word.find_first_of(" \""); gap != std::string::npos;
         gap = word.find_first_of(" \"", gap + 1)) {
      if (before.ends_with(folded(word.substr(0, gap + 1)))) rests.push_back(word.substr(gap + 1));
    }
  }
  if (!rests.empty()) std::swap(rests, completion_words());
  char** matches = rl_completion_matches(typed, next_completion);
  if (!rests.empty()) std::swap(rests, completion_words());
  return matches;
}

void set_up_editing() {
  // Records are UTF-8, and libedit drops what its locale cannot hold.
  if (std::setlocale(LC_CTYPE, "C.UTF-8") == nullptr) static_cast<void>(std::setlocale(LC_CTYPE, ""));
  // The libraries that packages carry would look for terminals only where they were built.
  ::setenv("TERMINFO_DIRS", "/etc/terminfo:/lib/terminfo:/usr/share/terminfo", 0);
  rl_attempted_completion_function = complete;
}

}  // namespace

std::optional<std::string> read_typed_line(const std::string& prompt,
                                           std::vector<std::string>&& completions) {
  if (rl_attempted_completion_function == nullptr) set_up_editing();
  completion_words() = std::move(completions);
  const std::unique_ptr<char, void (*)(void*)> line(readline(prompt.c_str()), std::free);
  if (!line) return std::nullopt;
  if (!trim(line.get()).empty()) add_history(line.get());
  return line.get();
}

}  // namespace rollwise::impl::cli
