#pragma once

#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "core/rules/rule_set.hpp"
#include "solve/play/chance_table.hpp"
#include "solve/play/mean_table.hpp"
#include "solve/play/outlook.hpp"
#include "solve/win/win_solver.hpp"

namespace rollwise::impl {

// What advice for a game would take on this device.
struct Estimate {
  Cost cost;  // of solving from the position asked about; nothing if that has been done
  bool is_within_reach = true;
  int first_round = 1;  // from which advice is within reach at the latest; past the last if it never is
};

// Optimal play for one card game. It solves what a question needs and keeps the tables for later questions.
// Not for use from two threads at once; the valuations that it hands out are.
class Solver {
 public:
  Solver(RuleSet rules, Job job);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  [[nodiscard]] const RuleSet& rule_set() const { return rule_set_; }
  [[nodiscard]] const CardRules& rules() const { return model_->rules(); }
  [[nodiscard]] const TurnModel& model() const { return *model_; }
  [[nodiscard]] Job& job() { return job_; }
  // The job, less the memory of the means that are kept.
  [[nodiscard]] Job remaining_job() const;
  [[nodiscard]] WinSolver& winning() { return winning_; }
  // Of the tables that it keeps.
  [[nodiscard]] std::uint64_t bytes() const;

  // Covers the state and its turn, and as much of the rest as is worth its memory.
  std::shared_ptr<const MeanTable> means(CardState state);
  // Covers all that can follow from the state.
  std::shared_ptr<const MeanTable> whole_means(CardState state);
  // For a target it covers the position and all that can follow; against opponents, the ends of its turn.
  std::shared_ptr<const Valuation> chances(const Position& position, const Goal& goal);
  // Covers the position and all that can follow from it.
  std::shared_ptr<const Valuation> best_payoffs(const Position& position, const Payoff& wanted);

  double expected(const Position& position) { return means(position.state)->value(position); }
  CardOutlook outlook(const OutlookQuestion& question);
  // Fails at once if the outlook cannot fit in memory.
  void require_room(const OutlookQuestion& question) const { room_for(question); }
  // Only if that takes no solving.
  [[nodiscard]] std::optional<CardOutlook> known_outlook(const OutlookQuestion& question) const;
  // The chance of reaching the goal by playing for the mean.
  double chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand, const Goal& goal);

  // Play does not wait for a table that cannot fit in memory, or that would take too long.
  bool is_within_reach(CardState state);
  // Fails otherwise, saying from which round it will be.
  void require_within_reach(CardState state);
  Estimate estimate(CardState state);

 private:
  // One question gets just the positions that follow from it. Once many have cost half of what the whole game
  // would, the whole game is solved, and serves the later ones.
  class Spending {
   public:
    bool calls_for_whole_game(double share, double seconds_for_whole);

   private:
    double spent_ = 0;
  };

  [[nodiscard]] double share_of_game(CardState state) const;
  const Census& whole_game();
  // From memory, or the whole game's from the store. Null if it would have to be solved.
  std::shared_ptr<const MeanTable> known_means(CardState state);
  std::shared_ptr<const MeanTable> solve_means(const Census& census);
  std::shared_ptr<const MeanTable> keep(std::shared_ptr<const MeanTable> table);
  [[nodiscard]] Cost cost_of(const LayerSizes& sizes) const;
  bool can_wait_for(const Cost& cost);
  std::pair<std::shared_ptr<const StateSpace>, Cost> room_for(const OutlookQuestion& question) const;
  bool pays_to_solve_whole(const Position& position);

  RuleSet rule_set_;
  std::unique_ptr<TurnModel> model_;
  Job job_;
  std::optional<Census> whole_game_;
  std::vector<std::shared_ptr<const MeanTable>> means_;  // the one used last is last
  Spending spent_on_means_;
  std::shared_ptr<const ChanceTable> chances_;
  Spending spent_on_chances_;
  std::optional<int> last_target_;
  WinSolver winning_{*this};
};

}  // namespace rollwise::impl
