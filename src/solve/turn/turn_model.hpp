#pragma once

#include "core/model/card_model.hpp"
#include "solve/turn/turn_graph.hpp"

namespace rollwise::impl {

// How a turn can end, and the graph of hands that leads there.
class TurnModel : public CardModel {
 public:
  explicit TurnModel(const CardRules& rules) : CardModel(rules), graph_(rules.hands()) {}

  [[nodiscard]] const TurnGraph& graph() const { return graph_; }

 private:
  TurnGraph graph_;
};

}  // namespace rollwise::impl
