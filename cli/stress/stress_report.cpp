#include "stress/stress_report.hpp"

#include <array>

#include "engine/best_cards.hpp"
#include "platform/text.hpp"
#include "terminal/console.hpp"

namespace rollwise::impl::cli {
namespace {

std::vector<Message> reasons_of(const Trial& trial) {
  if (trial.verdict != Trial::Verdict::wrong) return {trial.reason};
  std::vector<Message> reasons;
  reasons.reserve(trial.faults.size());
  for (const Fault& fault : trial.faults) reasons.push_back(fault.reason);
  return reasons;
}

// The last lines of what the solution printed, made harmless.
std::string excerpt(std::string_view heading, std::string_view text) {
  constexpr std::size_t most_lines = 8;
  constexpr int longest_shown = 200;
  const std::vector<std::string_view> lines = split(text, "\r\n");
  if (lines.empty()) return "";
  std::string shown = '\n' + worded(heading) + (lines.size() > most_lines ? "\n...\n" : "\n");
  for (const std::string_view line : std::span(lines).last(std::min(lines.size(), most_lines)))
    shown += printable(shortened(line, longest_shown)) + '\n';
  return shown;
}

std::string reading_text(const Reading& reading) {
  const std::string& shipped = reading.rules.shipped_name();
  std::string text =
      '\n' +
      (shipped.empty() ? worded("cli.stress.fits-reading") : worded("cli.stress.fits-rules", shipped)) + '\n';
  for (const Message& difference : reading.differences) text += "  " + worded(difference) + '\n';
  return text;
}

}  // namespace

std::string stress_text(const StressTest& test, const StressResult& result) {
  const std::string seed = std::to_string(test.seed);
  if (!result.finding) return worded("cli.stress.passed", result.games_right, seed) + '\n';
  const Trial& trial = *result.finding;
  std::string text;
  for (const Message& reason : reasons_of(trial)) {
    const bool is_wrong = trial.verdict == Trial::Verdict::wrong;
    text += worded(is_wrong ? "cli.stress.wrong" : "cli.stress.broke", reason) + '\n';
  }
  if (trial.verdict == Trial::Verdict::wrong && trial.games.size() > 1)
    text += worded("cli.stress.carried-over", trial.first_wrong + 1) + '\n';
  text += '\n' + worded("cli.stress.input") + '\n' + trial.input;
  text += excerpt("cli.stress.output", trial.run.output) + excerpt("cli.stress.errors", trial.run.errors);
  if (trial.verdict == Trial::Verdict::wrong) {
    text += '\n' + worded("cli.stress.best") + '\n';
    append_card_lines(text, test.rules.card(), std::span(&trial.best, 1));
  }
  if (result.reading) text += reading_text(*result.reading);
  return text + '\n' + worded("cli.stress.repeat", result.games_right, seed) + '\n';
}

void write_stress(JsonWriter& json, const StressTest& test, const StressResult& result) {
  constexpr std::array verdicts{"right", "wrong", "unreadable", "crash", "hang"};
  json.field("verdict", verdicts[result.finding ? static_cast<std::size_t>(result.finding->verdict) : 0]);
  json.field("games_right", result.games_right);
  json.field("seed", std::to_string(test.seed));
  if (!result.finding) return;
  const Trial& trial = *result.finding;
  json.values("reasons", reasons_of(trial));
  json.field("input", trial.input);
  if (trial.verdict == Trial::Verdict::wrong) {
    const CardRules& rules = test.rules.card();
    json.field("game", trial.first_wrong + 1);
    json.values("answer", trial.answers[trial.first_wrong].numbers);
    json.key("best").object(
        [&] { write_best_card(json, rules, rolls_of(trial.games[trial.first_wrong], rules), trial.best); });
  }
  if (!result.reading) return;
  json.key("fits").object([&] {
    if (const std::string& id = result.reading->rules.shipped_name(); !id.empty()) json.field("rules", id);
    json.values("differences", result.reading->differences);
  });
}

}  // namespace rollwise::impl::cli
