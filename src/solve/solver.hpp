#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/rules/rule_set.hpp"
#include "solve/play/chance_table.hpp"
#include "solve/play/mean_table.hpp"
#include "solve/play/outlook.hpp"

namespace rollwise::impl {

// What to play for, when not the mean. At most one is set.
struct Goal {
  std::optional<int> target;         // finish with at least this
  std::optional<Position> opponent;  // finish ahead of this card, played out for the mean; a tie counts half

  [[nodiscard]] bool is_set() const { return target || opponent; }
};

// Optimal play for one card game. It solves what a question needs and keeps the tables for later questions.
// Not for use from two threads at once; the valuations that it hands out are.
class Solver {
 public:
  Solver(RuleSet rules, Job job);

  [[nodiscard]] const RuleSet& rule_set() const { return rule_set_; }
  [[nodiscard]] const CardRules& rules() const { return model_->rules(); }
  [[nodiscard]] const TurnModel& model() const { return *model_; }
  [[nodiscard]] Job& job() { return job_; }
  // Of the tables that it keeps.
  [[nodiscard]] std::uint64_t bytes() const;

  // Each covers the position and all that can follow from it.
  std::shared_ptr<const MeanTable> means(CardState state);
  std::shared_ptr<const Valuation> chances(const Position& position, const Goal& goal);

  double expected(const Position& position) { return means(position.state)->value(position); }
  CardOutlook outlook(const OutlookQuestion& question);
  // Only if that takes no solving.
  [[nodiscard]] std::optional<CardOutlook> known_outlook(const OutlookQuestion& question) const;
  // The chance of reaching the goal by playing for the mean.
  double chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand, const Goal& goal);

 private:
  // One question gets just the positions that follow from it. Once many have cost half of what the whole game
  // would, the whole game is solved, and serves the later ones.
  class Spending {
   public:
    bool calls_for_whole_game(double share);

   private:
    double spent_ = 0;
  };

  [[nodiscard]] double share_of_game(CardState state) const;
  std::shared_ptr<const MeanTable> solve_means(CardState state);
  Payoff payoff(const Goal& goal);
  // The job, less the memory of the tables that are kept.
  [[nodiscard]] Job remaining_job() const;

  RuleSet rule_set_;
  std::unique_ptr<TurnModel> model_;
  Job job_;
  std::vector<std::shared_ptr<const MeanTable>> means_;
  Spending spent_on_means_;
  std::shared_ptr<const ChanceTable> chances_;
  Spending spent_on_chances_;
  std::optional<int> last_target_;
  std::optional<std::pair<Position, Payoff>> last_opponent_;
};

}  // namespace rollwise::impl
