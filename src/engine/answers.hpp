#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "analysis/card/balance.hpp"
#include "analysis/card/check.hpp"
#include "analysis/card/statistics.hpp"
#include "analysis/card/trend.hpp"
#include "analysis/coach/puzzles.hpp"
#include "analysis/party/event.hpp"
#include "engine/requests.hpp"
#include "formats/json/json_writer.hpp"
#include "formats/scores/account.hpp"
#include "solve/comparison.hpp"

namespace rollwise::impl {

// Each operation's answer is declared here, with all that a front end needs to show it. Where the layers
// below have a type that says it all, such as `Advice` or `Event`, that type is the answer.

// Lists the rule sets that come with the engine.
struct ShippedRules {
  [[nodiscard]] static std::vector<RuleSet> all();
};

// Says what a roll scores in every box of an empty card.
struct RollScores {
  RuleSet rules;
  RollId roll;

  // Gives the box's points without what it adds for the throw on which the turn ends.
  [[nodiscard]] int plain_points(int box) const;
};

// Says where a roll stands in a ladder game.
struct RankedRoll {
  const LadderRules& rules;
  RollId roll;
};

// Says which of two rolls of a ladder game is the better.
struct RollComparison {
  const LadderRules& rules;
  RollId first;
  RollId second;
};

// Holds the chance of each box, rank or pattern that was asked about.
struct OddsAnswer : OddsRequest {
  std::vector<Odds> odds;
};

// Holds the best card for one game's rolls.
struct BestGame {
  const CardRules& rules;
  std::span<const RollId> rolls;
  const FilledCard& card;
};

// Holds one game, someone's answer to it, and what is wrong with that.
struct JudgedGame : CheckedGame {
  const CardRules& rules;
};

// Holds a card that some game could produce, and its throws in hand.
struct CardSums {
  RuleSet rules;
  Card card;
  int saved = 0;
};

// Says what a position is worth under optimal play.
struct Solution {
  struct Target {
    int points;
    double chance;
    double chance_for_mean;
    std::vector<Disagreement> disagreements;
  };

  RuleSet rules;
  Position position;
  std::optional<Target> target;
  std::optional<CardOutlook> outlook;
  double expected = 0;
  std::optional<double> skill;  // With the outlook of a whole game, this is its `worth_of_skill`.
  // With this, `expected` is the measured mean of a network's play, and this is half its 95% interval.
  std::optional<double> margin;
};

// Says how a network that was just trained plays, without exact endings.
struct Trained {
  RuleSet rules;
  std::int64_t games = 0;
  std::uint64_t seed = 0;
  double mean = 0;
  double margin = 0;
  double error = 0;
  std::string file;
  std::optional<double> optimum;  // A game that has one at hand is played by exact values.
  std::int64_t games_in_use = 0;  // They are more if the shipped network has learned from more.
};

// Holds the chance of the player who is about to throw.
struct DuelSolution : DuelRequest {
  double chance = 0;
};

// Sets two games side by side under optimal play.
struct RulesComparison {
  std::array<RuleSet, 2> rules;
  GameComparison figures;
  bool first_is_new = false;  // The first game is then a change of the second.
};

// Says what hints and bots would take.
struct Outlay {
  RuleSet rules;
  Estimate estimate;
  int round = 1;

  // Gives what a person should know before a game that needs the solver, or nothing if it is quick.
  [[nodiscard]] Message warning() const;
};

// Says how the games of a simulation ended.
struct Simulated {
  RuleSet rules;
  Simulation simulation;
  SimulationResult result;
};

// Holds the luck and errors of one game.
struct Review {
  CardGame game;
  GameReview findings;
  Message percentile_left_out;  // This says why the players have no percentile.
};

// Holds the mistakes among moves that are about to be made.
struct Warnings {
  RuleSet rules;
  std::vector<Decision> mistakes;
};

// Holds positions to practise on.
struct Puzzles {
  RuleSet rules;
  std::vector<Puzzle> puzzles;
};

// Holds each player's luck and errors over several games.
struct TrendReport {
  std::vector<Trend> players;
  std::size_t games = 0;       // Copies of one game count once.
  std::vector<RuleSet> rules;  // There is one for each record.
  std::vector<Finding> notes;  // These tell of the copies, and of what looks like a slip.
};

// Says of each game, in the order given, how it stands to the copies before it.
struct Copies {
  std::vector<GameRegister::Verdict> verdicts;
};

// Sums up records and score sheets. Games of different rules are never mixed, and those with the most cards
// come first.
struct StatisticsReport {
  std::vector<Statistics> groups;
  std::vector<Finding> problems;
  std::vector<Finding> notes;
  std::vector<SheetAccount> sheets;
  Arrivals arrivals;
};

// Holds a party's forecast, and a recommendation if it has a deadline.
struct Plan {
  RuleSet rules;
  Party party;
  Forecast forecast;
  std::optional<Recommendation> recommendation;
};

// Each of these writes the fields that the protocol's answer and `--json` both have.
void write_answer(JsonWriter& json, const ShippedRules& shipped);
void write_answer(JsonWriter& json, const RuleSet& rules);
void write_answer(JsonWriter& json, const RollScores& scores);
void write_answer(JsonWriter& json, const RankedRoll& ranked);
void write_answer(JsonWriter& json, const RollComparison& rolls);
void write_answer(JsonWriter& json, const OddsAnswer& answer);
void write_answer(JsonWriter& json, const BestGame& game);
void write_answer(JsonWriter& json, const JudgedGame& game);
void write_answer(JsonWriter& json, const CardSums& sums);
void write_answer(JsonWriter& json, const Advice& advice);
void write_answer(JsonWriter& json, const Solution& solution);
void write_answer(JsonWriter& json, const Trained& trained);
void write_answer(JsonWriter& json, const DuelSolution& solution);
void write_answer(JsonWriter& json, const RulesComparison& answer);
void write_answer(JsonWriter& json, const Outlay& outlay);
void write_answer(JsonWriter& json, const Simulated& simulated);
void write_answer(JsonWriter& json, const Review& review);
void write_answer(JsonWriter& json, const Warnings& warnings);
void write_answer(JsonWriter& json, const Puzzles& puzzles);
void write_answer(JsonWriter& json, const TrendReport& report);
void write_answer(JsonWriter& json, const Copies& copies);
void write_answer(JsonWriter& json, const StatisticsReport& report);
void write_answer(JsonWriter& json, const LadderGame& table);
void write_answer(JsonWriter& json, const Event& event);
void write_answer(JsonWriter& json, const Plan& plan);
void write_answer(JsonWriter& json, const std::vector<Finding>& problems);

// Each of these gives a table for a spreadsheet. A solution gives its distribution if it has one.
std::string csv_of(const OddsAnswer& answer, const Language& language);
std::string csv_of(const Solution& solution, const Language& language);
std::string csv_of(const DuelSolution& solution, const Language& language);
std::string csv_of(const RulesComparison& answer, const Language& language);
std::string csv_of(const Review& review, const Language& language);
std::string csv_of(const TrendReport& report, const Language& language);
std::string csv_of(const Event& event, const Language& language);
// Advice gives rows alone, each with the asker's `id`, since a stream of it has its headings only once.
std::string csv_rows(const Advice& advice, const std::string& id, bool has_estimates,
                     const Language& language);
std::string advice_headings(bool has_estimates, const Language& language);

}  // namespace rollwise::impl
