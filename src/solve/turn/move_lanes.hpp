#pragma once

#include <array>
#include <span>
#include <vector>

#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {

// The best moves of one turn, in a block of lanes. TurnBlock fills it.
//
// Here `left` counts all the rerolls that remain, those in hand included. Moves are numbered: first the
// hands, for keeping each, and then the ways to end the turn. Those are the ordinary endings by index and
// then each special roll in each box, and where the rules count throws they repeat for each `left`.
struct MoveLanes {
  const TurnModel& model;
  int rerolls = 0;
  BoxSet boxes = 0;   // that an ordinary roll may take
  BoxSet locked = 0;  // as the rules give them
  std::array<BoxSet, max_sides> special_boxes{};
  std::vector<LaneBlock> worths;              // by move; a whole roll's is that of its best box
  std::vector<TurnLanes::Outcomes> outcomes;  // the endings' worths with their rolls, by `stop_level`
  std::vector<double> numbers;                // by move: its number, ready for a vector
  std::vector<LaneBlock> best;                // by `left` and roll: the number of the move to make
  std::vector<LaneBlock> scratch;             // one for each hand

  // The least `left` at which stopping is just the same.
  [[nodiscard]] int stop_level(int left) const { return model.rules().counts_throws() ? left : 0; }
  [[nodiscard]] int first_ending(int level) const {
    return model.graph().hands().count() +
           level * (model.ending_count() + model.special_rolls() * model.rules().box_count());
  }
  [[nodiscard]] BoxSet boxes_of(int roll) const {
    return roll < model.special_rolls() ? special_boxes[roll] : boxes;
  }
  // From the `first_ending`.
  [[nodiscard]] int ending_of(int roll, int box) const {
    return roll < model.special_rolls() ? model.ending_count() + roll * model.rules().box_count() + box
                                        : model.ending_of(roll, box, locked);
  }
};

// Sets `best` from the worths of the endings. Ties are broken as TurnValues breaks them.
void choose_moves(MoveLanes& moves);

// Chances by hand. Those of the kept hands are added to whole rolls, as the other dice are thrown.
void throw_dice(const TurnGraph& graph, LaneBlock* chances);

// Adds `from` times `factor` to the values from `to` on.
void add_scaled(std::span<const double> from, double factor, double* to);

}  // namespace rollwise::impl
