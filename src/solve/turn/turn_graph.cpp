#include "solve/turn/turn_graph.hpp"

#include <algorithm>

namespace rollwise::impl {
namespace {

void add_tile(std::vector<TurnGraph::Run>& runs, TurnGraph::Place place, int lines,
              const std::vector<TurnGraph::Place>& links) {
  const int count = static_cast<int>(links.size());
  if (runs.empty() || runs.back().lines != lines || runs.back().links_each != count)
    runs.push_back({place, 0, lines, count});
  ++runs.back().tiles;
  runs.back().links.insert(runs.back().links.end(), links.begin(), links.end());
}

}  // namespace

TurnGraph::TurnGraph(const Hands& hands) : hands_(hands), places_(hands.count()) {
  const auto [dice, sides] = hands.kind();
  std::vector<Dice> corners;  // the first hand of each tile, from the smallest up
  for (int hand = hands.empty(); hand >= 0; --hand) {
    if (hands.dice(hand).count(sides - 1) + hands.dice(hand).count(sides) == 0)
      corners.push_back(hands.dice(hand));
  }
  for (Place place = 0; const Dice corner : corners) {
    for (int line = 0; line <= dice - corner.size(); ++line) {
      for (int highest = 0; highest <= line; ++highest, place += place_scale)
        places_[hands.id(corner.with(sides - 1, line - highest).with(sides, highest))] = place;
    }
  }

  const auto place_of = [&](Dice hand) { return places_[hands.id(hand)]; };
  for (const Dice corner : corners) {
    const int lines = dice - corner.size() + 1;
    std::vector<Place> smaller;
    std::vector<Place> larger;
    for (int face = 1; face < sides - 1; ++face) {
      if (corner.count(face) > 0) smaller.push_back(place_of(corner.without(face)));
      if (lines > 1) larger.push_back(place_of(corner.with(face)));
    }
    add_tile(upward_, place_of(corner), lines, smaller);
    if (lines > 1) add_tile(downward_, place_of(corner), lines, larger);
  }
  std::reverse(downward_.begin(), downward_.end());

  for (int hand = hands.empty(); hand >= hands.roll_count(); --hand) {
    for (int face = 1; face <= sides; ++face) larger_.push_back(hands.with(hand, face));
  }
  for (int roll = 0; roll < hands.roll_count(); ++roll) {
    chances_.push_back(hands.chance(roll));
    keeps_.push_back(hands.keeps(static_cast<RollId>(roll)));
  }
}

}  // namespace rollwise::impl
