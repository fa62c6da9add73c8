#include "platform/text.hpp"
#include "commands/commands.hpp"
#include "job_options.hpp"
#include "position_options.hpp"
#include "formats/json/question_json.hpp"
#include "formats/json/solve_json.hpp"
#include "terminal/console.hpp"
#include "terminal/table.hpp"
#include "views/advice_view.hpp"

namespace rollwise::impl::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{64} << 10;

// False at the end of input.
bool answer_next_line(LineReader& lines, Solver& solver, const Question& defaults) {
  const auto line = lines.next();
  if (!line || trim(*line).empty()) return line.has_value();
  at_place(lines.place(), [&] {
    const Question question = parse_question(*line, solver.rules(), defaults);
    const std::vector<Option> options = advise(solver, question);
    print_json([&](JsonWriter& json) { write_advice(json, solver.rules(), question, options); });
  });
  return true;
}

Exit answer_lines(Solver& solver, const Question& defaults) {
  if (is_terminal(Stream::input))
    note(R"(no roll given, so reading positions such as {"roll": "11666"}, one a line)");
  LineReader lines(TextInput::open("-"), longest_line);
  Exit status = Exit::done;
  for (bool more = true; more; flush_output()) {
    try {
      more = answer_next_line(lines, solver, defaults);
    } catch (const Error& error) {
      if (error.line() == 0) throw;  // a failed read or write, not a bad position
      print_json([&](JsonWriter& json) { json.field("error", error.what()); });
      status = Exit::bad_input;
    }
  }
  return status;
}

std::string goal_text(Solver& solver, const Question& question, const std::vector<Option>& options) {
  const Goal& goal = question.goal;
  std::string text = goal.target ? fmt::format("The chance of at least {}", *goal.target)
                                 : "If the opponent plays their card out for the mean, the chance of "
                                   "finishing ahead (a tie counts half)";
  text += fmt::format(" is {} playing for it", percent(options[0].chance.value_or(0)));
  try {
    text += fmt::format(", and {} playing for the mean.",
                        percent(solver.chance_playing_for_mean(question.position, question.in_hand, goal)));
  } catch (const TooLarge&) {
    text += "; that of playing for the mean does not fit in memory.";
  }
  if (options[0].loss == 0) return wrapped(text + " The two agree on this move.");
  return wrapped(fmt::format("{} They disagree here: for the mean, {}.", text,
                             move_text(solver.rules(), best_for_mean(options).move)));
}

class AdviseCommand : public Command {
 public:
  Usage usage() override {
    return {
        "advise",
        "Every option in a position, best first",
        {"rollwise advise 11666", "rollwise advise 23356 --card ones=3,sixes=18,yahtzee=50 --rolls-left 1"},
        job_.after(
            {{"ROLL", "", "The dice; without them, one JSON position a line from standard input", &dice_},
             rules_.argument(),
             card_argument(card_),
             {"--rolls-left", "N", "Rerolls remaining (default: all of them)", &rolls_left_, 0, max_target},
             target_argument(target_),
             {"--opponent", "CARD", "Play to finish ahead of this card", &opponent_},
             json_flag(json_)})};
  }

  Exit run() override {
    require_at_most_one({{"--target", target_.has_value()}, {"--opponent", opponent_.has_value()}});
    Solver solver(rules_.load(), job_.job());
    const CardRules& rules = solver.rules();
    Question question{parse_position(card_, "--card", rules),
                      {.rolls_left = narrowed(rolls_left_).value_or(rules.throws() - 1)},
                      {.target = narrowed(target_)}};
    if (opponent_) question.goal.opponent = parse_position(opponent_, "--opponent", rules);
    if (dice_.empty()) return answer_lines(solver, question);

    question.in_hand.roll = parse_roll(joined(dice_), rules.hands());
    const std::vector<Option> options = advise(solver, question);
    if (json_) {
      print_json([&](JsonWriter& json) { write_advice(json, rules, question, options); });
      return Exit::done;
    }
    print("{}\n\n{}: {} with {} left{}.\n", styled(Style::bold, instruction(rules, options[0].move)),
          solver.rule_set().name(), rules.hands().dice(question.in_hand.roll).text(" "),
          counted(question.in_hand.rolls_left, "reroll"),
          rolls_left_ ? "" : " (all of them; --rolls-left says otherwise)");
    flush_output();
    if (question.goal.is_set()) write_output(goal_text(solver, question, options));
    print("\n{}", options_table(rules, options));
    return Exit::done;
  }

 private:
  std::vector<std::string> dice_;
  RulesOption rules_{"yahtzee"};
  JobOptions job_;
  std::optional<std::string> card_;
  std::optional<std::int64_t> rolls_left_;
  std::optional<std::int64_t> target_;
  std::optional<std::string> opponent_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> advise_command() {
  return std::make_unique<AdviseCommand>();
}

}  // namespace rollwise::impl::cli
