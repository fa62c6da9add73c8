#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/rules/card_rules.hpp"
#include "solve/turn/turn_graph.hpp"

namespace rollwise::impl {

// One way to end a turn, and the rolls that allow it.
struct TurnEnd {
  Fill fill;
  std::span<const RollId> rolls;
  int score = -1;  // its number among the model's box scores; -1 for a joker's
};

// A card game's turn as the solvers see it: the graph of hands, and rolls grouped by what they score.
//
// An ending of 0 points lists no rolls, and stands for all that are not jokers. A roll that would score more
// in that box cannot really take it, but more points are never worse, so no maximum changes.
class TurnModel {
 public:
  explicit TurnModel(const CardRules& rules);
  TurnModel(const TurnModel&) = delete;
  TurnModel& operator=(const TurnModel&) = delete;

  [[nodiscard]] const CardRules& rules() const { return rules_; }
  [[nodiscard]] const TurnGraph& graph() const { return graph_; }

  // Rolls below this number may be jokers, and have endings of their own.
  [[nodiscard]] int joker_rolls() const { return static_cast<int>(joker_rolls_.size()); }
  // Every pair of a box and the points that a roll scores in it as it falls.
  [[nodiscard]] const std::vector<TurnEnd>& scores() const { return scores_; }
  [[nodiscard]] int score_of(int roll, int box) const {
    return score_of_[roll * rules_.boxes().size() + box];
  }

  // Calls `visit(const TurnEnd&)` for every ending from the state.
  void for_each_ending(CardState state, const auto& visit) const {
    for (BoxSet open = state.open; open != 0; open &= open - 1) {
      const int box = std::countr_zero(open);
      for (int score = first_score_[box]; score < first_score_[box + 1]; ++score) visit(scores_[score]);
    }
    for (const RollId& roll : joker_rolls_) {
      for (const Fill fill : rules_.legal_fills(state, roll)) visit(TurnEnd{fill, {&roll, 1}});
    }
  }

 private:
  const CardRules& rules_;
  TurnGraph graph_;
  std::vector<RollId> joker_rolls_;
  std::vector<RollId> scoring_rolls_;
  std::vector<TurnEnd> scores_;
  std::vector<int> first_score_;
  std::vector<std::uint16_t> score_of_;
};

}  // namespace rollwise::impl
