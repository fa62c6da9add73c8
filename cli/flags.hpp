#pragma once

#include "command.hpp"
#include "engine/engine.hpp"

namespace rollwise::impl::cli {

// Holds a command's flags as the keys of a request, for the engine's readers. It reads for itself only those
// that no request has: which rules and files to open, and what the engine may use.
struct Flags : JsonValue {
  Flags() : JsonValue(of_flags()) {}

  // Says whether --rules or --set is given.
  [[nodiscard]] bool chooses_rules() const { return has("rules") || has("set"); }
  // Gives the rules that --rules names, or else the command's usual ones, with the changes of --set.
  [[nodiscard]] RuleSet rules() const;
  // Gives the rules that --rules names, unchanged.
  [[nodiscard]] std::optional<RuleSet> named_rules() const;
  // Gives the FILE arguments. It refuses one that is named twice, since that would be counted twice.
  [[nodiscard]] std::vector<std::string> distinct_files() const;

  [[nodiscard]] int threads() const;
  [[nodiscard]] bool has_cache() const;
  // Gives an engine that shows its progress on a terminal.
  [[nodiscard]] Engine engine() const;

  std::string usual_rules;
};

// These flags mean the same wherever they apply.
inline const Argument rules_flag{"--rules", "NAME|FILE"};
inline const Argument changes_flag = rare(many({"--set", "KEY=VALUE"}));
inline const Argument threads_flag = rare({"--threads", "N"});
inline const Argument level_flag{"--level", "LEVEL", {level_names.begin(), level_names.end()}};

// Gives the arguments, and then the flags that `Flags::engine` reads.
std::vector<Argument> with_engine_flags(std::vector<Argument> arguments);

// Gives the local day, as "2026-09-25".
std::string today();

// Gives the means to open a file later. "-" is standard input.
inline TextSource file_source(const std::string& path) {
  return [path] { return TextInput::open(path); };
}

}  // namespace rollwise::impl::cli
