#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "platform/error.hpp"

namespace rollwise::impl::cli {

struct Flags;

enum class Exit : std::uint8_t {
  done = 0,
  bad_input = 1,
  bad_usage = 2,
  wrong_answer = 3,
  interrupted = 130
};

// The terminal throws this for a command line that it cannot make into a request.
class UsageError : public Failure {
 public:
  template <class... Terms>
  explicit UsageError(std::string_view code, const Terms&... terms) : Failure(Message(code, terms...)) {}
};

// Describes a flag or a positional argument. Its default and its limits belong to the request that reads it.
struct Argument {
  std::string name;   // It is as "--threads", or as "FILE" for a positional argument.
  std::string value;  // Help calls a flag's value so. A flag that has none is a switch.
  std::vector<std::string> choices;
  bool repeats = false;
  bool is_rare = false;  // Help then lists it after the common ones.

  [[nodiscard]] bool is_switch() const { return name.starts_with('-') && value.empty(); }
};

inline Argument many(Argument argument) {
  argument.repeats = true;
  return argument;
}

inline Argument rare(Argument argument) {
  argument.is_rare = true;
  return argument;
}

// Describes a command as data, from which the parser, the manual page and shell completion are all made.
struct Command {
  std::string name;
  Exit (*run)(Flags& flags);
  std::string usual_rules;  // These apply unless --rules names others.
  std::vector<std::string> examples;
  std::vector<Argument> arguments;

  // The catalogues have these under [cli.help].
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] std::string help(const Argument& argument) const;
};

Command best_command();
Command rank_command();
Command generate_command();
Command score_command();
Command odds_command();
Command solve_command();
Command advise_command();
Command play_command();
Command review_command();
Command practice_command();
Command stats_command();
Command simulate_command();
Command train_command();
Command plan_command();
Command rules_command();
Command serve_command();
Command engine_command();

// Gives the commands in the order that help lists them.
std::vector<Command> all_commands();

// Runs the command that the words ask for, or prints the help or the version.
Exit run_command_line(int argc, const char* const* argv);

}  // namespace rollwise::impl::cli
