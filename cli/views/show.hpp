#pragma once

#include <string>

#include "engine/best_cards.hpp"
#include "flags.hpp"
#include "terminal/layout.hpp"

namespace rollwise::impl::cli {

// Each of these words a whole answer for people.
std::string text_of(const ShippedRules& shipped);
std::string text_of(const RuleSet& rules);
std::string text_of(const RollScores& scores);
std::string text_of(const RankedRoll& ranked);
std::string text_of(const RollComparison& rolls);
std::string text_of(const OddsAnswer& answer);
std::string text_of(const BestGame& game);
std::string text_of(const JudgedGame& game);
std::string text_of(const Solution& solution);
std::string text_of(const Trained& trained);
std::string text_of(const DuelSolution& solution);
std::string text_of(const RulesComparison& answer);
std::string text_of(const Simulated& simulated);
std::string text_of(const Review& answer);
std::string text_of(const TrendReport& report);
std::string text_of(const StatisticsReport& report);
std::string text_of(const Plan& plan);

// Gives the fields of the answers as one object on one line.
std::string json_line(const auto&... answers) {
  return json_object([&](JsonWriter& json) { (write_answer(json, answers), ...); }, file_language()) + '\n';
}

// Prints the answer in the form that --json or --csv asks for, or else for people.
Exit show(const Flags& flags, const auto& answer) {
  if constexpr (requires { csv_of(answer, file_language()); }) {
    if (flags.has("csv")) {
      write_output(csv_of(answer, file_language()));
      return Exit::done;
    }
  }
  write_output(flags.has("json") ? json_line(answer) : text_of(answer));
  return Exit::done;
}

}  // namespace rollwise::impl::cli
