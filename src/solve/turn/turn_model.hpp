#pragma once

#include <span>
#include <vector>

#include "core/model/card_model.hpp"
#include "solve/turn/turn_graph.hpp"

namespace rollwise::impl {

// Adds to the model the graph of hands, over which a turn is solved.
class TurnModel : public CardModel {
 public:
  explicit TurnModel(const CardRules& rules) : CardModel(rules), graph_(rules.hands()) {
    for (const RollId roll : listed_rolls()) listed_places_.push_back(graph_.places()[roll]);
  }

  [[nodiscard]] const TurnGraph& graph() const { return graph_; }
  [[nodiscard]] std::vector<Move> legal_moves(const CardState& state, InHand in_hand) const {
    return moves(state, in_hand, graph_.keeps(in_hand.roll));
  }
  // Gives the places of an ending's own list of rolls.
  [[nodiscard]] std::span<const TurnGraph::Place> places_of(std::span<const RollId> rolls) const {
    return {listed_places_.data() + (rolls.data() - listed_rolls().data()), rolls.size()};
  }

 private:
  TurnGraph graph_;
  std::vector<TurnGraph::Place> listed_places_;
};

}  // namespace rollwise::impl
