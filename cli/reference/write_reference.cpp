// Writes the manual page or the Bash completion from the commands' own usage, so that neither can go stale.
#include <fmt/format.h>

#include <fstream>

#include "command.hpp"
#include "engine/engine.hpp"
#include "platform/embedded.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {
namespace {

std::string roff(const std::string& text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' || c == '\\' ? std::string{'\\', c} : std::string{c};
  return escaped;
}

std::string manual_page(const std::vector<Usage>& usages) {
  std::string page = fmt::format(R"(.TH ROLLWISE 1 "" "Rollwise {}"
.SH NAME
rollwise \- an exact engine for dice games
.SH SYNOPSIS
.B rollwise
.I command
.RI [ options ]
.SH COMMANDS
)",
                                 Engine::version());
  for (const Usage& usage : usages) {
    page += fmt::format(".SS {}\n{}.\n", usage.name, roff(usage.summary()));
    for (const Argument& argument : usage.arguments) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(argument.name), roff(argument.value),
                          roff(usage.help(argument)));
    }
    page += ".PP\n.EX\n";
    for (const std::string& example : usage.examples) page += roff(example) + '\n';
    page += ".EE\n";
  }
  return page + R"(.SH EXIT STATUS
0 done, 1 bad input or a failed read or write, 2 bad usage, 3 a wrong answer found by \fBbest \-\-check\fR.
.SH ENVIRONMENT
.TP
.BR LC_ALL ", " LC_MESSAGES ", " LANG
The language of text for people, unless \fB\-\-lang\fR gives one.
.TP
.B NO_COLOR
Turns colour off.
.TP
.B XDG_CACHE_HOME
Slow tables are kept in its folder \fIrollwise\fR (default: \fI~/.cache/rollwise\fR).
.SH SEE ALSO
The manual and the examples, in \fIshare/doc/rollwise\fR under the installation's prefix.
)";
}

std::string bash_completion(const std::vector<Usage>& usages) {
  std::vector<std::string_view> rule_names;
  for (const EmbeddedFile& file : embedded_rules()) rule_names.push_back(file.name);
  std::string commands;
  std::string values;
  std::string options;
  for (const Usage& usage : usages) {
    commands += usage.name + ' ';
    std::string flags = "--help --lang";
    for (const Argument& argument : usage.arguments) {
      if (argument.name.starts_with('-')) flags += ' ' + argument.name;
      if (argument.choices.empty()) continue;
      values += fmt::format("    {}:{}) words='{}' ;;\n", usage.name, argument.name,
                            fmt::join(argument.choices, " "));
    }
    options += fmt::format("    {}:-*) words='{}' ;;\n", usage.name, flags);
  }
  return fmt::format(R"(_rollwise() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words=''
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}} in
    *:--rules | solve:--compare | rules:rules) words='{}' ;;
{}  esac
  case ${{COMP_WORDS[1]}}:$typed in
{}  esac
  ((COMP_CWORD > 1)) || words='{}--help --version'
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}}
complete -o default -F _rollwise rollwise
)",
                     fmt::join(rule_names, " "), values, options, commands);
}

}  // namespace
}  // namespace rollwise::impl::cli

// Usage: write_reference MANUAL_PAGE BASH_COMPLETION
int main(int argc, char** argv) try {
  using namespace rollwise::impl::cli;
  if (argc != 3) return 2;
  choose_language(rollwise::impl::Language::english());
  const Commands commands = all_commands();
  std::vector<Usage> usages;
  for (const auto& command : commands) usages.push_back(command->usage());
  const bool written = (std::ofstream(argv[1]) << manual_page(usages) << std::flush) &&
                       (std::ofstream(argv[2]) << bash_completion(usages) << std::flush);
  return written ? 0 : 1;
} catch (...) {
  return 1;
}
