#pragma once

#include <memory>
#include <optional>

#include "engine/answers.hpp"
#include "engine/match.hpp"
#include "engine/table.hpp"
#include "formats/records/name_text.hpp"
#include "formats/records/turn_text.hpp"
#include "formats/rules/rule_file.hpp"
#include "formats/words/card_words.hpp"
#include "formats/words/coach_words.hpp"
#include "formats/words/ladder_words.hpp"
#include "formats/words/match_words.hpp"

namespace rollwise::impl {

// With this header a front end gets the operations, the means to load rules, and the wordings of answers for
// people. It gets no other reader or writer.

inline constexpr int max_threads = 256;

// Each fails if the game is of the other kind.
Match match_of(Game game);
Table table_of(Game game);

// The operations that keep no solved table need no engine.

OddsAnswer odds(const OddsRequest& request);
CardSums add_up(const CardRequest& request);
Copies identify(const IdentifyRequest& request);
// Gathers the tables of one party. Without `rules`, the party's are those that most tables have.
Event gather_event(std::span<const Table> tables, std::optional<RuleSet> rules = std::nullopt);
// Gives the rules of a party's final, and its champions as the players. Fails if it has no champion prize.
GameHeader final_of(const Event& event);
// Says whether a file is a score sheet or a workbook, under these rules or any that are shipped.
bool is_sheet(TextInput input, const std::optional<RuleSet>& rules);

// Holds what outlives a question: the solved tables, their memory budget and their store. Copies share all
// that, and may be used from any thread.
class Engine {
 public:
  explicit Engine(Job job);

  // Gives the release's number, such as "1.0.0".
  static std::string_view version();

  // Gives an engine with the same tables, which waits for exact values where this one would estimate.
  [[nodiscard]] Engine exactly() const;

  // Bots who are not among the players sit down after them.
  [[nodiscard]] Game start(GameHeader header) const;
  // `rules` take the place of the record's own. Either kind is then played with the `changes`, such as
  // "bonus.threshold=66". `note` is told of what looks like a slip.
  [[nodiscard]] Game open(TextInput record, std::optional<RuleSet> rules = std::nullopt,
                          std::span<const std::string> changes = {}, const Notes& note = {}) const;

  [[nodiscard]] Advice advise(const RuleSet& rules, const AdviceRequest& request) const;
  // Gives the chance of the question's goal for a player who plays for the mean instead.
  [[nodiscard]] double chance_playing_for_mean(const RuleSet& rules, const Question& question) const;
  [[nodiscard]] Solution solve(const SolveRequest& request) const;
  [[nodiscard]] Trained train(const TrainRequest& request) const;
  [[nodiscard]] DuelSolution duel(const DuelRequest& request) const;
  // Says what advice from the request's position would take, and solves nothing.
  [[nodiscard]] Outlay estimate(const SolveRequest& request) const;
  [[nodiscard]] RulesComparison compare(const RuleSet& first, const RuleSet& second) const;
  [[nodiscard]] Simulated simulate(const SimulateRequest& request) const;
  [[nodiscard]] Puzzles puzzles(const PuzzlesRequest& request) const;
  [[nodiscard]] TrendReport trends(std::span<const Match> matches) const;
  // Each game counts once, however many files hold it.
  [[nodiscard]] StatisticsReport stats(const StatsRequest& request) const;
  [[nodiscard]] Plan plan(const PlanRequest& request) const;

 private:
  std::shared_ptr<Solvers> solvers_;
};

}  // namespace rollwise::impl
