#include "commands/commands.hpp"
#include "options.hpp"
#include "platform/text.hpp"

#include "engine/protocol.hpp"
#include "terminal/console.hpp"
#include "terminal/layout.hpp"
#include "views/advice_view.hpp"

namespace rollwise::impl::cli {
namespace {

constexpr std::size_t longest_line = std::size_t{64} << 10;

void say_chances(const Engine& engine, const Advice& advice) {
  const auto& [rules, question, options] = advice;
  Message for_mean("cli.advice.mean-too-large");
  try {
    for_mean = Message("cli.advice.for-mean", percent(engine.chance_playing_for_mean(rules, question)));
  } catch (const TooLarge&) {  // NOLINT(bugprone-empty-catch): the sentence says so
  }
  say(question.goal.target ? "cli.advice.target" : "cli.advice.opponent",
      percent(options[0].chance.value_or(0)), for_mean,
      Message(options[0].loss == 0 ? "cli.advice.agree" : "cli.advice.disagree",
              describe(rules.card(), best_for_mean(options).move)),
      question.goal.target.value_or(0));
}

class AdviseCommand : public Command {
 public:
  Usage usage() override {
    return {
        "advise",
        {"rollwise advise 11666", "rollwise advise 23356 --card ones=3,sixes=18,yahtzee=50 --rolls-left 1"},
        options_.after({{"ROLL", "", &dice_},
                        rules_.argument(),
                        rules_.changes(),
                        {"--card", "CARD", &card_},
                        {"--saved", "N", &saved_, 0, max_target},
                        {"--rolls-left", "N", &rolls_left_, 0, max_target},
                        {"--target", "T", &target_, 0, max_target},
                        {"--opponent", "CARD", &opponent_},
                        {"--best", "", &best_},
                        {"--csv", "", &csv_},
                        {"--json", "", &json_}})};
  }

  Exit run() override {
    require_at_most_one({{"--csv", csv_}, {"--json", json_}});
    require_at_most_one({{"--target", target_.has_value()}, {"--opponent", opponent_.has_value()}});
    const Engine engine = options_.engine();
    const RuleSet rule_set = rules_.load();
    const CardRules& rules = rule_set.card();
    Question question{parse_position(card_, "--card", rules, saved_),
                      {.rolls_left = narrowed(rolls_left_).value_or(rules.throws() - 1)},
                      {.target = narrowed(target_)}};
    if (opponent_) question.goal.opponent = parse_position(opponent_, "--opponent", rules);
    if (dice_.empty()) return answer_lines(engine, rule_set, question);

    question.in_hand.roll = parse_roll(joined(dice_), rules.hands());
    if (csv_) write_output(advice_csv_headings(file_language()));
    const Advice advice = engine.advise(rule_set, question);
    if (json_ || csv_) {
      print_for_programs(advice, std::nullopt);
      return Exit::done;
    }
    print("{}\n", styled(Style::bold, instruction(rules, advice.options[0].move)));
    if (best_) return Exit::done;
    print("\n{}\n", worded("cli.advice.position", title_of(rule_set, language()),
                           rules.hands().dice(question.in_hand.roll).text(" "), question.in_hand.rolls_left,
                           Message(rolls_left_ ? "" : "cli.advice.all-rerolls")));
    if (rules.has_throws_in_hand()) say("cli.throws.in-hand", question.position.state.saved);
    write_output(remark_text(advice));
    flush_output();
    if (question.goal.is_set()) say_chances(engine, advice);
    print("\n{}", options_table(rules, advice.options));
    return Exit::done;
  }

 private:
  void print_for_programs(Advice advice, const std::optional<JsonValue>& id) const {
    if (best_) advice.options.resize(1);
    if (csv_) {
      write_output(advice_csv(advice.rules.card(), advice.question, advice.options, id ? id->as_typed() : "",
                              file_language()));
      return;
    }
    print_json([&](JsonWriter& json) {
      if (id) json.key("id").raw(id->json());
      advice.write(json);
    });
  }

  // A line is a position in JSON, or bare dice for the position that the flags give.
  void answer_line(std::string_view line, const Engine& engine, const RuleSet& rules, Question question,
                   std::optional<JsonValue>& id) const {
    static const std::string keys = fmt::format("id {} {}", question_keys, position_keys);
    if (line.starts_with('{')) {
      const JsonValue position = JsonValue::parse(line);
      id = position.find("id");
      position.allow_keys(keys);
      question = read_question(position, rules.card(), question);
    } else {
      question.in_hand.roll = parse_roll(line, rules.hands());
    }
    print_for_programs(engine.advise(rules, question), id);
  }

  [[nodiscard]] Exit answer_lines(const Engine& engine, const RuleSet& rules,
                                  const Question& defaults) const {
    if (is_terminal(Stream::input)) note(worded("cli.advice.reading"));
    if (csv_) write_output(advice_csv_headings(file_language()));
    Exit status = Exit::done;
    for (LineReader lines(TextInput::open("-"), longest_line);; flush_output()) {
      std::optional<JsonValue> id;
      try {
        const auto line = lines.next();
        if (!line) return status;
        if (!trim(*line).empty())
          at_place(lines.place(), [&] { answer_line(trim(*line), engine, rules, defaults, id); });
      } catch (const Failure& error) {
        if (error.line() == 0) throw;  // a failed read or write, not a bad position
        status = Exit::bad_input;
        csv_ ? note_at(error.place(), error.message()) : print_json([&](JsonWriter& json) {
          if (id) json.key("id").raw(id->json());
          json.field("error", printable(file_language()(error.placed())));
          json.field("code", error.code());
        });
      }
    }
  }

  std::vector<std::string> dice_;
  RulesOption rules_{"yahtzee"};
  EngineOptions options_;
  std::optional<std::string> card_;
  std::optional<std::int64_t> saved_;
  std::optional<std::int64_t> rolls_left_;
  std::optional<std::int64_t> target_;
  std::optional<std::string> opponent_;
  bool best_ = false;
  bool csv_ = false;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> advise_command() {
  return std::make_unique<AdviseCommand>();
}

}  // namespace rollwise::impl::cli
