#include <algorithm>

#include "platform/text.hpp"
#include "terminal/prompt.hpp"
#include "views/advice_view.hpp"
#include "views/card_view.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

// Asks until a line is a legal move, and gives that. It gives nothing at the end of the input.
std::optional<Move> ask_for_move(Prompt& prompt, const CardGame& game) {
  std::vector<std::string> words = ids_of(game.rules().boxes());
  words.emplace_back("keep");
  if (game.rules().announced_column() >= 0) words.emplace_back("announce");
  while (const auto line = prompt.ask(worded("cli.practice.prompt"), words)) {
    if (*line == "quit" || *line == "q") break;
    if (trim(*line).empty()) continue;
    try {
      return typed_decision(game, *line);
    } catch (const Failure& error) {
      prompt.refuse(error);
    }
  }
  return std::nullopt;
}

// Says whether the move was the best, and why.
bool judge_answer(const Engine& engine, const Puzzle& puzzle, const Move& move) {
  const RuleSet& rules = puzzle.game.header().rules;
  AdviceRequest request(puzzle.game, false);
  request.wants_reasons = true;
  const Advice advice = engine.advise(rules, request);
  const bool is_right = move.decides_as(advice.options[0].move);
  const auto is_rival = [&](const Option& option) {
    return option.move.decides_as(is_right ? puzzle.tempting : move);
  };
  const auto rival = std::find_if(advice.options.begin(), advice.options.end(), is_rival);
  is_right ? say("cli.practice.right")
           : say("cli.practice.wrong", rival->loss, describe(rules.card(), advice.options[0].move));
  if (const auto& reason = advice.insights[rival - advice.options.begin()].reason)
    say(describe(rules.card(), *reason));
  return is_right;
}

Exit run_practice(Flags& flags) {
  if (!flags.has("level") && !flags.has("seed") && !flags.has("date")) flags.set_flag("--date", today());
  const Engine engine = flags.engine();
  const Puzzles set = engine.puzzles(read_puzzles(flags.rules(), flags));
  if (flags.has("json")) {
    write_output(json_line(set));
    return Exit::done;
  }
  if (set.puzzles.empty()) fail("cli.practice.none");
  say("cli.practice.begin");
  Prompt prompt;
  int asked = 0;
  int right = 0;
  for (const Puzzle& puzzle : set.puzzles) {
    print("{}\n\n{}\n{}", styled(Style::bold, worded("cli.practice.number", asked + 1, set.puzzles.size())),
          cards_table(puzzle.game), turn_status_text(puzzle.game));
    const auto move = ask_for_move(prompt, puzzle.game);
    if (!move) break;
    ++asked;
    right += judge_answer(engine, puzzle, *move) ? 1 : 0;
    print("\n");
  }
  if (asked > 0) say("cli.practice.result", right, asked);
  return prompt.refused_piped_line() ? Exit::bad_input : Exit::done;
}

}  // namespace

Command practice_command() {
  return {"practice",
          run_practice,
          "yahtzee",
          {"rollwise practice", "rollwise practice --rules yatzy --level strong"},
          with_engine_flags(
              {rules_flag, changes_flag, level_flag, {"--date", "DAY"}, {"--seed", "N"}, {"--json"}})};
}

}  // namespace rollwise::impl::cli
