#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/rules/rule_set.hpp"
#include "platform/table_shelf.hpp"
#include "solve/learn/network.hpp"
#include "solve/play/bonus_table.hpp"
#include "solve/play/chance_table.hpp"
#include "solve/play/mean_table.hpp"
#include "solve/play/outlook.hpp"
#include "solve/win/win_solver.hpp"

namespace rollwise::impl {

// Says what the positions of one scorecard game are worth. It solves what a question needs, and shelves the
// tables for later questions. One thread uses it at a time, but any may use the valuations that it hands out.
class Solver {
 public:
  // Without a shelf it has one of its own.
  Solver(RuleSet rules, Job job, std::shared_ptr<TableShelf> shelf = nullptr);
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;

  [[nodiscard]] const RuleSet& rule_set() const { return rule_set_; }
  [[nodiscard]] const CardRules& rules() const { return rule_set_.card(); }
  [[nodiscard]] const TurnModel& model() const { return *model_; }
  [[nodiscard]] Job& job() { return job_; }
  [[nodiscard]] ShelfSection& tables() { return tables_; }
  [[nodiscard]] WinSolver& winning() { return winning_; }
  // Counts the states of the game, on the first call.
  const Census& whole_game();

  // Later questions then get exact values whatever they take, or are refused.
  void insist_on_exact(bool insists) { insists_on_exact_ = insists; }
  // Says whether `points` is exact from the state on. That depends on the rules and the state alone.
  bool is_exact(const CardState& state);
  // Gives expected final scores for the state and the ends of its turn: exact where that is within the
  // budget, and otherwise learned. Advice, bots, reviews and simulation all play by it.
  std::shared_ptr<const Valuation> points(const CardState& state);
  const std::shared_ptr<const Features>& features();
  // Gives the shipped or the stored network, or else trains one.
  std::shared_ptr<const Network> network();
  // Trains a network and stores it, and gives it as it reads from its file.
  std::shared_ptr<const Network> train(std::optional<std::int64_t> games, std::uint64_t seed);
  // Says whether somebody who asks for the state's value gets the exact one.
  bool can_solve(const CardState& state);

  // Gives exact values for the state and the ends of its turn, and for as much of the rest of the game as is
  // worth its memory.
  std::shared_ptr<const MeanTable> means(CardState state);
  // Gives them for all that can follow from the state.
  std::shared_ptr<const MeanTable> whole_means(CardState state);
  // Says whether the means from the state take so little work that nobody would notice solving them again.
  bool is_quick(CardState state);
  // Gives what the bonus still has to bring, in all that can follow from the state.
  std::shared_ptr<const BonusTable> bonuses(CardState state, BonusTally tally);
  // Gives the best chances of the goal: for a target, in all that can follow from the position; against
  // opponents, at the ends of its turn.
  std::shared_ptr<const Valuation> chances(const Position& position, const Goal& goal);
  // Gives the best expected payoff in all that can follow from the position.
  std::shared_ptr<const Valuation> best_payoffs(const Position& position, const Payoff& wanted);

  double expected(const Position& position) { return points(position.state)->value(position); }
  // Says how the rest of the game goes when it is played for the mean.
  CardOutlook outlook(const OutlookQuestion& question);
  // Fails at once if that outlook cannot fit in memory.
  void require_room(const OutlookQuestion& question) const { room_for(question); }
  // Gives the outlook only if it is stored, and so takes no solving.
  [[nodiscard]] std::optional<CardOutlook> known_outlook(const OutlookQuestion& question) const;
  // Gives the chance of reaching the goal by playing for the mean.
  double chance_playing_for_mean(const Position& position, std::optional<InHand> in_hand, const Goal& goal);

  Estimate estimate(const CardState& state);

 private:
  // One question gets just the positions that follow from it. Once many have cost half of what the whole game
  // would, the whole game is solved, and serves the later ones.
  class Spending {
   public:
    // Adds a solve of that share of the game to the tally. When it returns true, a new tally starts.
    bool calls_for_whole_game(double share, double seconds_for_whole);

   private:
    double spent_ = 0;
  };

  [[nodiscard]] double share_of_game(CardState state) const;
  // Looks on the shelf, and then for the whole game's table in the store. It gives null if neither covers the
  // state.
  std::shared_ptr<const MeanTable> known_means(CardState state);
  std::shared_ptr<const MeanTable> solve_means(const Census& census, const MeanPlan& plan);
  bool is_small_game();
  std::int64_t usual_training();
  std::pair<std::shared_ptr<const StateSpace>, Cost> room_for(const OutlookQuestion& question) const;
  bool pays_to_solve_whole(const Position& position);

  RuleSet rule_set_;
  std::unique_ptr<TurnModel> model_;
  ShelfSection tables_;
  Job job_;
  std::optional<Census> whole_game_;
  std::optional<bool> is_small_game_;
  bool insists_on_exact_ = false;
  std::shared_ptr<const Features> features_;
  std::shared_ptr<const Network> network_;
  Spending spent_on_means_;
  Spending spent_on_bonuses_;
  Spending spent_on_chances_;
  std::optional<int> last_target_;
  WinSolver winning_{*this};
};

}  // namespace rollwise::impl
