#include "solve/turn/turn_graph.hpp"

#include <algorithm>

namespace rollwise::impl {

TurnGraph::TurnGraph(const Hands& hands) : hands_(hands) {
  for (int hand = 0; hand < hands.empty(); ++hand) {
    const Dice dice = hands.dice(hand);
    const bool starts_run = hand == 0 || hands.dice(hand - 1).size() != dice.size() ||
                            runs_.back().faces != dice.distinct_faces();
    if (starts_run) runs_.push_back({hand, 0, dice.distinct_faces(), smaller_.size()});
    ++runs_.back().count;
    for (int face = 1; face <= hands.kind().sides; ++face) {
      if (dice.count(face) > 0) smaller_.push_back(link_scale * hands.id(dice.without(face)));
    }
  }
  std::reverse(runs_.begin(), runs_.end());
  for (int hand = hands.roll_count(); hand < hands.count(); ++hand) {
    for (int face = 1; face <= hands.kind().sides; ++face)
      larger_.push_back(link_scale * hands.with(hand, face));
  }
  for (int roll = 0; roll < hands.roll_count(); ++roll) {
    chances_.push_back(hands.chance(roll));
    keeps_.push_back(hands.keeps(static_cast<RollId>(roll)));
  }
}

}  // namespace rollwise::impl
