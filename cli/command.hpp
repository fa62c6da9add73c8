#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "platform/error.hpp"

namespace rollwise::impl::cli {

enum class Exit : std::uint8_t {
  done = 0,
  bad_input = 1,
  bad_usage = 2,
  wrong_answer = 3,
  interrupted = 130
};

// Flags that do not fit together, or a value that the parser alone could not judge.
class UsageError : public Failure {
 public:
  template <class... Terms>
  explicit UsageError(std::string_view code, const Terms&... terms) : Failure(Message(code, terms...)) {}
};

// Commands state their arguments as data. The parser, the manual page and shell completion are all made
// from it, and the parser's heavy header is compiled once.
struct Argument {
  using Target =
      std::variant<bool*, std::optional<std::string>*, std::optional<std::int64_t>*,
                   std::optional<std::uint64_t>*, std::optional<double>*, std::vector<std::string>*>;

  std::string name;   // "--threads", or "FILE" for a positional argument
  std::string value;  // what help calls an option's value
  Target target;
  std::int64_t least = 0;  // the range of an std::int64_t or a double
  std::int64_t most = std::numeric_limits<std::int64_t>::max();
  std::vector<std::string> choices;
  std::string default_value;  // for its help
  bool is_rare = false;       // so help lists it after the common ones
};

inline Argument rare(Argument argument) {
  argument.is_rare = true;
  return argument;
}

struct Usage {
  std::string name;

  std::vector<std::string> examples;
  std::vector<Argument> arguments;

  // The catalogues have these under [cli.help].
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] std::string help(const Argument& argument) const;
};

class Command {
 public:
  virtual ~Command() = default;
  // The arguments point into this command, and are filled before `run`.
  virtual Usage usage() = 0;
  virtual Exit run() = 0;
};

using Commands = std::vector<std::unique_ptr<Command>>;

// In the order that help lists them.
Commands all_commands();

// The command that the words ask for, ready to run; null once help or the version has been printed.
Command* parse_arguments(const Commands& commands, int argc, const char* const* argv);

}  // namespace rollwise::impl::cli
