#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "analysis/card/check.hpp"

namespace rollwise::impl {

// One run of someone's solution to `best`.

// Each roll's faces stay in the order thrown, since a solution may depend on it.
using TypedGame = std::vector<std::vector<int>>;

struct SolutionRun {
  enum class Ending : std::uint8_t { done, failed, killed, out_of_time, flooded };

  Ending ending = Ending::done;
  int status = 0;  // the exit status, or the signal that killed it
  double seconds = 0;
  std::string output;
  std::string errors;  // the end of its standard error
};

// Runs the solution on `input`, for at most so many seconds.
using RunSolution = std::function<SolutionRun(const std::string& input, double seconds)>;

struct Trial {
  enum class Verdict : std::uint8_t { right, wrong, unreadable, crash, hang };

  std::vector<TypedGame> games;
  std::string input;
  SolutionRun run;
  std::vector<Answer> answers;

  Verdict verdict = Verdict::right;
  Message reason;               // of all but a right or a wrong answer
  std::size_t first_wrong = 0;  // of the games; those before it were right
  std::vector<Fault> faults;
  FilledCard best;
};

// A roll a line, as a judge gives them. Some judges put the count of games first.
std::string judge_input(std::span<const TypedGame> games, bool with_count);
std::vector<RollId> rolls_of(const TypedGame& game, const CardRules& rules);

// Gives a trial that has been run its answers and its verdict.
void judge_trial(const CardRules& rules, Trial& trial);

}  // namespace rollwise::impl
