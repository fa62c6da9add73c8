#include "engine/stress/trial.hpp"

#include <tuple>
#include <utility>

#include "formats/dice/answers.hpp"
#include "solve/best/best_card.hpp"

namespace rollwise::impl {
namespace {

using Ending = SolutionRun::Ending;

std::pair<Trial::Verdict, Message> verdict_on_ending(const SolutionRun& run) {
  switch (run.ending) {
    case Ending::failed:
      return {Trial::Verdict::crash, Message("stress.failed", run.status)};
    case Ending::killed:
      return {Trial::Verdict::crash, Message("stress.killed", run.status)};
    case Ending::out_of_time:
      return {Trial::Verdict::hang, Message("stress.out-of-time", run.seconds)};
    case Ending::flooded:
      return {Trial::Verdict::hang, Message("stress.flooded")};
    case Ending::done:
      break;
  }
  return {Trial::Verdict::right, {}};
}

Message read_answers(Trial& trial) {
  trial.answers.clear();
  try {
    AnswerReader reader(TextInput::from_text("output", trial.run.output));
    while (auto answer = reader.next()) trial.answers.push_back(std::move(*answer));
  } catch (const Failure& error) {
    return Message("stress.unreadable", error.place().line, error.message());
  }
  if (trial.answers.size() == trial.games.size()) return {};
  return Message("stress.miscounted", trial.answers.size(), trial.games.size());
}

}  // namespace

std::string judge_input(std::span<const TypedGame> games, bool with_count) {
  std::string text = with_count ? std::to_string(games.size()) + '\n' : "";
  for (const TypedGame& game : games) {
    for (const std::vector<int>& roll : game) {
      for (const int face : roll) text += std::to_string(face) + ' ';
      text.back() = '\n';
    }
  }
  return text;
}

std::vector<RollId> rolls_of(const TypedGame& game, const CardRules& rules) {
  std::vector<RollId> rolls;
  rolls.reserve(game.size());
  for (const std::vector<int>& faces : game) rolls.push_back(rules.hands().roll_of(faces));
  return rolls;
}

void judge_trial(const CardRules& rules, Trial& trial) {
  std::tie(trial.verdict, trial.reason) = verdict_on_ending(trial.run);
  if (trial.verdict != Trial::Verdict::right) return;
  trial.reason = read_answers(trial);
  if (trial.reason) {
    trial.verdict = Trial::Verdict::unreadable;
    return;
  }
  BestCardSolver solver(rules);
  std::vector<FilledCard> cards;
  for (trial.first_wrong = 0; trial.first_wrong < trial.games.size(); ++trial.first_wrong) {
    const std::vector<RollId> rolls = rolls_of(trial.games[trial.first_wrong], rules);
    solver.solve(rolls, cards);
    trial.best = cards.front();
    trial.faults = judge(rules, rolls, trial.answers[trial.first_wrong].numbers, trial.best);
    if (trial.faults.empty()) continue;
    trial.verdict = Trial::Verdict::wrong;
    return;
  }
}

}  // namespace rollwise::impl
