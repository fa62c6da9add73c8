#include <algorithm>

#include "stress/stress_test.hpp"
#include "views/show.hpp"

namespace rollwise::impl::cli {
namespace {

void print_cards(const Flags& flags, BestRequest request) {
  const bool as_json = flags.has("json");
  const bool is_long = as_json || flags.has("explain");
  // Smaller batches of long answers bound the text that a worker holds.
  if (is_long) request.batch_games /= 8;
  if (flags.has("totals")) request.detail = Detail::total_only;
  request.format = [&](const SolvedGames& games, std::string& text) {
    if (request.detail == Detail::total_only) return append_total_lines(text, games.cards);
    if (!is_long) return append_card_lines(text, request.rules, games.cards);
    for (std::size_t i = 0; i < games.cards.size(); ++i) {
      const BestGame game{request.rules, games.game(i), games.cards[i]};
      const std::int64_t number = games.first + static_cast<std::int64_t>(i);
      text += as_json ? json_line(game)
                      : fmt::format("{}{}\n{}", number > 1 ? "\n" : "", worded("cli.best.game", number),
                                    text_of(game));
    }
  };
  request.deliver = write_flushed;
  find_best(request);
}

Exit check_answers(const Flags& flags, BestRequest request) {
  const bool as_json = flags.has("json");
  bool ran_out = false;
  request.answers = file_source(flags.text_at("check"));
  request.report = [&](const JudgedGame& game) {
    if (as_json) {
      write_output(json_line(game));
    } else if (!game.faults.empty() && !std::exchange(ran_out, !game.answer)) {
      print("{}\n", text_of(game));
    }
  };
  const BestTally tally = find_best(request);
  if (!as_json) print("{}\n", worded("cli.best.right", tally.games - tally.wrong, tally.games));
  flush_output();
  if (tally.surplus) note_at(*tally.surplus, Message("cli.best.surplus"));
  return tally.wrong > 0 || tally.surplus ? Exit::wrong_answer : Exit::done;
}

Exit run_best(Flags& flags) {
  flags.allow_one_of({"explain", "totals", "json"});
  flags.allow_one_of({"stress", "explain", "totals", "check"});
  flags.allow_one_of({"stress", "file"});
  for (const char* key : {"games", "seconds", "seed"}) flags.require_beside(key, "stress");
  const int threads = flags.threads();
  const auto files = flags.has("file") ? flags.texts_at("file") : std::vector<std::string>{"-"};
  if (flags.text_at("check") == "-" && std::count(files.begin(), files.end(), "-") > 0)
    throw UsageError("cli.best.both-from-input");
  const RuleSet rules = flags.rules();
  BestRequest request{.rules = rules.card(), .note = note_at, .threads = threads};
  for (const std::string& file : files) request.inputs.push_back(file_source(file));
  if (!flags.chooses_rules()) note(worded("cli.best.default-rules", rules.shipped_name()));
  if (flags.has("stress") && !rules.card().is_plain()) fail("columns.no-check");
  if (flags.has("stress")) return run_stress_test(flags, rules);
  if (flags.has("check")) return check_answers(flags, request);
  print_cards(flags, request);
  return Exit::done;
}

}  // namespace

Command best_command() {
  return {
      "best",
      run_best,
      "uva10149",
      {"rollwise best examples/sample.txt", "rollwise best examples/sample.txt --check examples/answers.txt",
       "rollwise best --stress 'rollwise best --totals'"},
      {many({"FILE"}),
       rules_flag,
       changes_flag,
       {"--explain"},
       {"--totals"},
       {"--check", "FILE"},
       {"--json"},
       threads_flag,
       {"--stress", "COMMAND"},
       rare({"--games", "N"}),
       rare({"--seconds", "S"}),
       rare({"--seed", "N"})}};
}

}  // namespace rollwise::impl::cli
