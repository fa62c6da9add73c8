#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "command.hpp"
#include "engine/engine.hpp"
#include "platform/text.hpp"
#include "read_number.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {
namespace {

// Stricter than CLI11, which reads 010 as eight and -1 as a huge seed.
template <class Number>
Number parse_number(const Argument& argument, const std::string& text) {
  Number number{};
  const auto [end, error] = read_number(text, number);
  bool valid = error == std::errc() && end == text.data() + text.size();
  if constexpr (std::is_signed_v<Number>) {
    valid = valid && number >= static_cast<Number>(argument.least) &&
            number <= static_cast<Number>(argument.most);
  }
  if (valid) return number;
  const Message range(argument.most == Argument().most ? "cli.usage.from" : "cli.usage.range", argument.least,
                      argument.most);
  throw UsageError(std::is_integral_v<Number> ? "cli.usage.whole-number" : "cli.usage.number", argument.name,
                   range, text);
}

std::string parse_text(const Argument& argument, const std::string& text) {
  const auto& choices = argument.choices;
  if (choices.empty() || std::find(choices.begin(), choices.end(), text) != choices.end()) return text;
  throw UsageError("cli.usage.choice", argument.name, choices, text);
}

CLI::Option* declare(CLI::App& app, const Argument& argument, bool* flag) {
  return app.add_flag(argument.name, *flag);
}

CLI::Option* declare(CLI::App& app, const Argument& argument, std::vector<std::string>* words) {
  const bool takes_many = !argument.name.starts_with('-') || argument.value == "RECORD";
  return app.add_option(argument.name, *words)->type_name(argument.value)->allow_extra_args(takes_many);
}

template <class Value>
CLI::Option* declare(CLI::App& app, const Argument& argument, std::optional<Value>* target) {
  const auto store = [argument, target](const std::string& text) {
    if constexpr (std::is_same_v<Value, std::string>) {
      *target = parse_text(argument, text);
    } else {
      *target = parse_number<Value>(argument, text);
    }
  };
  return app.add_option_function<std::string>(argument.name, store)->type_name(argument.value);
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

std::string Usage::summary() const {
  return worded("cli.help." + name);
}

std::string Usage::help(const Argument& argument) const {
  const std::string key = folded(argument.name.substr(argument.name.find_first_not_of('-')));
  const std::string own = "cli.help." + name + '-' + key;
  return worded(Language::english().has(own) ? own : "cli.help.any-" + key, argument.default_value);
}

Command* parse_arguments(const Commands& commands, int argc, const char* const* argv) {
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
  for (const auto& command : commands) {
    const Usage usage = command->usage();
    CLI::App& parser = *app.add_subcommand(usage.name);
    if (wants_help) parser.description(beside_flags(usage.summary()))->group(worded("cli.usage.commands"));
    names.push_back(usage.name);
    first_examples.push_back(usage.examples.at(0));
    // Declaring every command's flags would take as long as a short job.
    if (std::find(words.begin(), words.end(), usage.name) == words.end()) continue;
    for (const Argument& argument : usage.arguments) {
      CLI::Option* option =
          std::visit([&](auto* target) { return declare(parser, argument, target); }, argument.target);
      if (wants_help) option->description(beside_flags(usage.help(argument)));
      if (argument.is_rare) option->group(rare_group);
    }
    add_language(parser)->group(rare_group);
  }
  const auto chosen = [&]() -> Command* {
    for (std::size_t i = 0; i < names.size(); ++i) {
      if (app.got_subcommand(names[i])) return commands[i].get();
    }
    return nullptr;
  };
  // The examples are no footer of the parser's, since its newer versions would reflow them.
  const auto print_help = [&] {
    print("{}\n\n{}\n", trim(app.help()),
          chosen() != nullptr ? examples_text(chosen()->usage().examples)
                              : examples_text(first_examples) + "\n\n" + worded("cli.usage.more-help"));
  };

  const std::string first = argc > 1 ? argv[1] : "";
  if (first == "help") {
    print_help();
    return nullptr;
  }
  if (argc > 1 && !first.starts_with('-') && std::find(names.begin(), names.end(), first) == names.end()) {
    throw UsageError("cli.usage.not-a-command", first, suggestion(first, names));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& request) {
    print("{}\n", request.what());
    return nullptr;
  } catch (const CLI::CallForHelp&) {
    print_help();
    return nullptr;
  } catch (const CLI::ExtrasError&) {
    throw UsageError("cli.usage.unexpected", app.remaining(true));
  } catch (const CLI::ParseError& error) {
    throw UsageError("cli.usage.refused", error.what());
  }
  if (Command* command = chosen()) return command;
  throw UsageError("cli.usage.no-command", names);
}

}  // namespace rollwise::impl::cli
