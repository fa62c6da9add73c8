#include "engine/protocol.hpp"
#include "platform/text.hpp"
#include "views/advice_view.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

// Prints the first option's chance. With `--target` or `--for-mean`, it also prints the chance that playing
// for the mean would give.
void say_chances(const Engine& engine, const AdviceRequest& request, const Advice& advice) {
  const auto& [rules, question, options, level, insights, error] = advice;
  const Message agreement(options[0].loss == 0 ? "cli.advice.agree" : "cli.advice.disagree",
                          describe(rules.card(), best_for_mean(options).move));
  const Goal& goal = question.goal;
  if (!goal.target && (request.basis != Basis::against_mean || goal.opponents.size() > 1)) {
    say("cli.advice.to-win", percent(options[0].chance.value_or(0)),
        describe(rules.card(), goal.basis, goal.opponents.size() + 1),
        options[0].loss == 0
            ? Message()
            : Message("cli.advice.instead", describe(rules.card(), best_for_mean(options).move)));
    return;
  }
  Message for_mean("cli.advice.mean-too-large");
  try {
    for_mean = Message("cli.advice.for-mean", percent(engine.chance_playing_for_mean(rules, question)));
  } catch (const TooLarge&) {  // NOLINT(bugprone-empty-catch): the sentence says so
  }
  const std::string chance = percent(options[0].chance.value_or(0));
  if (const auto target = question.goal.target)
    return say("cli.advice.target", chance, for_mean, agreement, *target);
  const Position& opponent = question.goal.opponents[0];
  say(opponent.state.is_full() ? "cli.advice.total" : "cli.advice.opponent", chance, for_mean, agreement,
      opponent.banked);
}

void explain_advice(const Flags& flags, const Engine& engine, const AdviceRequest& request,
                    const Advice& advice) {
  const CardRules& rules = advice.rules.card();
  print("{}\n", styled(Style::bold, instruction(rules, advice.options[0].move)));
  if (flags.has("best") && !request.why) return;
  write_output(reason_text(advice));
  if (flags.has("best")) return write_output(aims_text(advice, 1));
  print("\n{}\n",
        worded("cli.advice.position", title_of(advice.rules, language()),
               rules.hands().dice(request.in_hand.roll).text(" "), std::max(request.in_hand.rolls_left, 0),
               Message(flags.has("rolls_left") || flags.has("record") ? "" : "cli.advice.all-rerolls")));
  if (rules.has_throws_in_hand())
    say("cli.throws.in-hand", request.position.state.saved + std::min(request.in_hand.rolls_left, 0));
  if (advice.level) say("cli.advice.of-bot", name_of(*advice.level));
  write_flushed(remark_text(advice));
  if (advice.question.goal.is_set()) {
    say_chances(engine, request, advice);
  } else if (!request.opponents.empty()) {
    say("cli.match.no-chances-yet");
  }
  print("\n{}", options_table(advice, advice.options.size()));
  if (request.why) write_output(aims_text(advice, options_in_a_hint));
}

// Prints advice for a program, as rows of CSV or as a line of JSON, with the id that the asker gave.
struct AdviceWriter {
  AdviceWriter(const Flags& flags, const Engine& engine, const RuleSet& rules)
      : as_csv(flags.has("csv")),
        only_best(flags.has("best")),
        has_estimates(as_csv && !engine.estimate({rules}).estimate.is_exact) {
    if (as_csv) write_output(advice_headings(has_estimates, file_language()));
  }

  void write(Advice advice) const {
    if (only_best) advice.options.resize(1);
    if (as_csv)
      return write_flushed(csv_rows(advice, id ? id->as_typed() : "", has_estimates, file_language()));
    write_line([&](JsonWriter& json) { write_answer(json, advice); });
  }

  void refuse(const Failure& error) const {
    if (as_csv) return note_at(error.place(), error.message());
    write_line([&](JsonWriter& json) {
      json.field("error", printable(file_language()(error.placed())));
      json.field("code", error.code());
    });
  }

  void write_line(const auto& write_fields) const {
    const auto with_id = [&](JsonWriter& json) {
      if (id) json.key("id").raw(id->json());
      write_fields(json);
    };
    write_flushed(json_object(with_id, file_language()) + '\n');
  }

  bool as_csv;
  bool only_best;
  bool has_estimates;
  std::optional<JsonValue> id;
};

Exit advise_on_lines(const Flags& flags, const Engine& engine) {
  constexpr std::size_t longest_line = std::size_t{64} << 10;
  const RuleSet rules = flags.rules();
  const AdviceRequest defaults = read_advice_defaults(rules.card(), flags);
  if (is_terminal(Stream::input)) note(worded("cli.advice.reading"));
  AdviceWriter writer(flags, engine, rules);
  Exit status = Exit::done;
  const auto answer = [&](std::string_view line) {
    writer.write(answer_advice_line(engine, rules, defaults, line, writer.id));
    writer.id.reset();
  };
  serve_lines(TextInput::open("-"), longest_line, answer, [&](const Failure& error) {
    writer.refuse(error);
    writer.id.reset();
    status = Exit::bad_input;
  });
  return status;
}

Exit advise_once(const Flags& flags, const Engine& engine, const RuleSet& rules, AdviceRequest request) {
  request.wants_reasons = !flags.has("json") && !flags.has("csv") && !flags.has("best");
  const Advice advice = engine.advise(rules, request);
  flags.has("json") || flags.has("csv") ? AdviceWriter(flags, engine, rules).write(advice)
                                        : explain_advice(flags, engine, request, advice);
  return Exit::done;
}

Exit run_advise(Flags& flags) {
  flags.allow_one_of({"why", "csv"});
  const Engine engine = flags.engine();
  if (flags.has("record")) {
    const Match match = match_of(
        engine.open(TextInput::open(flags.text_at("record")), flags.named_rules(), flags.texts_at("set")));
    if (!flags.has("roll") && !match.is_over() && match.game().phase() != CardGame::Phase::decision)
      fail(Place{match.source()}, "cli.advice.needs-throw", match.game().name(match.game().player_to_move()));
    return advise_once(flags, engine, match.header().rules, read_advice(match, flags));
  }
  if (!flags.has("roll")) return advise_on_lines(flags, engine);
  const RuleSet rules = flags.rules();
  return advise_once(flags, engine, rules, read_advice(rules.card(), flags, AdviceRequest(rules.card())));
}

}  // namespace

Command advise_command() {
  return {"advise",
          run_advise,
          "yahtzee",
          {"rollwise advise 11666", "rollwise advise 23356 --card ones=3,sixes=18,yahtzee=50 --rolls-left 1",
           "rollwise advise --record examples/match.txt --duel"},
          with_engine_flags({many({"ROLL"}),
                             rules_flag,
                             changes_flag,
                             {"--card", "CARD"},
                             rare({"--saved", "N"}),
                             {"--rolls-left", "N"},
                             {"--announced", "BOX"},
                             rare({"--by-hand"}),
                             {"--exact"},
                             {"--target", "T"},
                             {"--opponent", "CARD|TOTAL"},
                             rare({"--opponent-saved", "N"}),
                             {"--duel"},
                             {"--to-win"},
                             rare({"--for-mean", "WHO", {"opponent"}}),
                             level_flag,
                             {"--record", "FILE"},
                             {"--why"},
                             {"--best"},
                             {"--csv"},
                             {"--json"}})};
}

}  // namespace rollwise::impl::cli
