#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <charconv>

#include "platform/text.hpp"
#include "command.hpp"
#include "rollwise/rollwise.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {
namespace {

// Stricter than CLI11, which reads 010 as eight and -1 as a huge seed.
template <class Number>
Number parse_number(const Argument& argument, const std::string& text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  bool valid = error == std::errc() && end == text.data() + text.size();
  std::string range = fmt::format("from {} up", argument.least);
  if constexpr (std::is_signed_v<Number>) {
    valid = valid && number >= static_cast<Number>(argument.least) &&
            number <= static_cast<Number>(argument.most);
    if (argument.most != Argument().most) range = fmt::format("from {} to {}", argument.least, argument.most);
  }
  if (valid) return number;
  throw UsageError(fmt::format("{} takes a {}number {}, not {}", argument.name,
                               std::is_integral_v<Number> ? "whole " : "", range, quoted_text(text)));
}

std::string parse_text(const Argument& argument, const std::string& text) {
  const auto& choices = argument.choices;
  if (choices.empty() || std::find(choices.begin(), choices.end(), text) != choices.end()) return text;
  throw UsageError(fmt::format("{} is {}, not {}", argument.name, listed(choices, "or"), quoted_text(text)));
}

void declare(CLI::App& app, const Argument& argument, bool* flag) {
  app.add_flag(argument.name, *flag, argument.help);
}

void declare(CLI::App& app, const Argument& argument, std::vector<std::string>* words) {
  const bool is_option = argument.name.starts_with('-');
  app.add_option(argument.name, *words, argument.help)
      ->type_name(argument.value)
      ->allow_extra_args(!is_option);
}

template <class Value>
void declare(CLI::App& app, const Argument& argument, std::optional<Value>* target) {
  const auto store = [argument, target](const std::string& text) {
    if constexpr (std::is_same_v<Value, std::string>) {
      *target = parse_text(argument, text);
    } else {
      *target = parse_number<Value>(argument, text);
    }
  };
  app.add_option_function<std::string>(argument.name, store, argument.help)->type_name(argument.value);
}

std::string examples_text(const std::vector<std::string>& examples) {
  std::string text = examples.size() == 1 ? "Example:" : "Examples:";
  for (const std::string& example : examples) text += "\n  " + example;
  return text;
}

}  // namespace

Command* parse_arguments(const Commands& commands, int argc, const char* const* argv) {
  CLI::App app("Rollwise: an exact engine for dice games.", "rollwise");
  app.set_version_flag("--version", fmt::format("rollwise {}", version()));
  app.require_subcommand(0, 1);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  std::vector<std::string> names;
  std::vector<std::string> first_examples;
  for (const auto& command : commands) {
    const Usage usage = command->usage();
    CLI::App& parser = *app.add_subcommand(usage.name, usage.summary)->group("Commands");
    parser.footer(examples_text(usage.examples));
    for (const Argument& argument : usage.arguments) {
      std::visit([&](auto* target) { declare(parser, argument, target); }, argument.target);
    }
    names.push_back(usage.name);
    first_examples.push_back(usage.examples.at(0));
  }
  app.footer(examples_text(first_examples) + "\n\n`rollwise COMMAND --help` explains a command.");

  const std::string first = argc > 1 ? argv[1] : "";
  if (first == "help") {
    print("{}", app.help());
    return nullptr;
  }
  if (argc > 1 && !first.starts_with('-') && std::find(names.begin(), names.end(), first) == names.end()) {
    throw UsageError(fmt::format("{} is not a command{}", quoted_text(first), suggestion(first, names)));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& request) {
    print("{}\n", request.what());
    return nullptr;
  } catch (const CLI::CallForHelp&) {
    print("{}", app.help());
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (app.got_subcommand(names[i])) return commands[i].get();
  }
  throw UsageError("name a command: " + listed(names, "or"));
}

}  // namespace rollwise::impl::cli
