#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "flags.hpp"
#include "platform/text.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

// Values stay text. The request's reader is stricter than CLI11, which reads 010 as eight and -1 as a huge
// seed.
CLI::Option* declare(CLI::App& app, const Argument& argument, Flags& flags) {
  const std::string& name = argument.name;
  if (argument.is_switch()) return app.add_flag_callback(name, [&] { flags.set_flag(name, true); });
  if (argument.repeats) {
    const auto store = [&](const std::vector<std::string>& words) { flags.set_flag(name, words); };
    const bool takes_many = !name.starts_with('-') || argument.value == "RECORD";
    return app.add_option_function<std::vector<std::string>>(name, store)->allow_extra_args(takes_many);
  }
  return app.add_option_function<std::string>(name, [&](const std::string& text) {
    const auto& choices = argument.choices;
    if (!choices.empty() && std::find(choices.begin(), choices.end(), text) == choices.end())
      throw UsageError("cli.usage.choice", name, choices, text);
    flags.set_flag(name, text);
  });
}

std::string examples_text(const std::vector<std::string>& examples) {
  std::string text = worded("cli.usage.examples", examples.size());
  for (const std::string& example : examples) text += "\n  " + example;
  return text;
}

// The parser indents each line of a description by 30 columns.
std::string beside_flags(const std::string& description) {
  return std::string(trim(wrapped(description, 30)));
}

// Before anything is parsed, so that help and the parser's own refusals follow it.
void choose_language(std::span<const std::string_view> words) {
  constexpr std::string_view flag = "--lang=";
  try {
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i] == "--lang" && i + 1 < words.size()) cli::choose_language(Language::named(words[i + 1]));
      if (words[i].starts_with(flag)) cli::choose_language(Language::named(words[i].substr(flag.size())));
    }
  } catch (const Failure& error) {
    throw UsageError("file.at", "--lang", error.message());
  }
}

}  // namespace

std::string Command::summary() const {
  return worded("cli.help." + name);
}

std::string Command::help(const Argument& argument) const {
  const std::string key = folded(argument.name.substr(argument.name.find_first_not_of('-')));
  const std::string own = "cli.help." + name + '-' + key;
  return worded(Language::english().has(own) ? own : "cli.help.any-" + key, usual_rules);
}

std::vector<Command> all_commands() {
  return {best_command(),  rank_command(),     generate_command(), score_command(),  odds_command(),
          solve_command(), advise_command(),   play_command(),     review_command(), practice_command(),
          stats_command(), simulate_command(), train_command(),    plan_command(),   rules_command(),
          serve_command(), engine_command()};
}

Exit run_command_line(int argc, const char* const* argv) {
  const std::vector<std::string_view> words(argv + 1, argv + argc);
  choose_language(words);
  // Reading the catalogue would add a tenth to the shortest runs.
  const bool wants_help = std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return word == "-h" || word.ends_with("help");
  });
  CLI::App app(wants_help ? worded("cli.help.program") : "", "rollwise");
  app.set_version_flag("--version", fmt::format("rollwise {}", Engine::version()));
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  const auto add_language = [&](CLI::App& parser) {
    CLI::Option* option = parser.add_option("--lang")->type_name("TAG");
    if (wants_help) option->description(beside_flags(worded("cli.help.any-lang", Language::tags())));
    return option;
  };
  const std::string rare_group = wants_help ? worded("cli.usage.rare") : "rare";
  add_language(app);
  std::vector<std::string> names;
  std::vector<std::string> first_examples;
  const std::vector<Command> commands = all_commands();
  const Command* chosen = nullptr;
  Flags flags;
  for (const Command& command : commands) {
    CLI::App& parser = *app.add_subcommand(command.name);
    parser.preparse_callback([&](std::size_t /*words_left*/) { chosen = &command; });
    if (wants_help) parser.description(beside_flags(command.summary()))->group(worded("cli.usage.commands"));
    names.push_back(command.name);
    first_examples.push_back(command.examples.at(0));
    // Declaring every command's flags would take as long as a short job.
    if (std::find(words.begin(), words.end(), command.name) == words.end()) continue;
    for (const Argument& argument : command.arguments) {
      CLI::Option* option = declare(parser, argument, flags)->type_name(argument.value);
      if (wants_help) option->description(beside_flags(command.help(argument)));
      if (argument.is_rare) option->group(rare_group);
    }
    add_language(parser)->group(rare_group);
  }
  // The examples are no footer of the parser's, since its newer versions would reflow them.
  const auto print_help = [&] {
    print("{}\n\n{}\n", trim(app.help()),
          chosen != nullptr ? examples_text(chosen->examples)
                            : examples_text(first_examples) + "\n\n" + worded("cli.usage.more-help"));
    return Exit::done;
  };

  const std::string first = argc > 1 ? argv[1] : "";
  if (first == "help") return print_help();
  if (argc > 1 && !first.starts_with('-') && std::find(names.begin(), names.end(), first) == names.end()) {
    throw UsageError("cli.usage.not-a-command", first, suggestion(first, names));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& request) {
    print("{}\n", request.what());
    return Exit::done;
  } catch (const CLI::CallForHelp&) {
    return print_help();
  } catch (const CLI::ExtrasError&) {
    throw UsageError("cli.usage.unexpected", app.remaining(true));
  } catch (const CLI::ParseError& error) {
    throw UsageError("cli.usage.refused", error.what());
  }
  if (chosen == nullptr) throw UsageError("cli.usage.no-command", names);
  flags.allow_one_of({"csv", "json"});
  flags.usual_rules = chosen->usual_rules;
  return chosen->run(flags);
}

}  // namespace rollwise::impl::cli
