#pragma once

#include <span>
#include <vector>

#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {

// What the vector code needs to find the best moves of one turn, in a block of lanes. TurnBlock fills it.
//
// Here `left` counts all the rerolls that remain, those in hand included. Moves are numbered: first the
// hands, for keeping each, and then the model's endings. Where the rules count throws, the endings repeat for
// each `left`.
struct MoveLanes {
  const TurnModel& model;
  CardState state;
  int rerolls = 0;
  std::vector<LaneBlock> worths;              // They go by move, and a whole roll has that of its best box.
  std::vector<TurnLanes::Outcomes> outcomes;  // These pair the endings' worths with rolls, by `stop_level`.
  std::vector<double> numbers;                // Each move's number is kept ready to be put in a vector.
  std::vector<LaneBlock> best;                // By `left` and roll, this is the number of the move to make.
  std::vector<LaneBlock> scratch;             // The sweeps need a block for each hand.

  // Gives the least `left` at which stopping is just the same.
  [[nodiscard]] int stop_level(int left) const { return model.counts_throws() ? left : 0; }
  [[nodiscard]] int first_ending(int level) const {
    return model.hands().count() + level * model.ending_count();
  }
};

// Sets `best` from the worths of the endings. Ties are broken as TurnValues breaks them.
void choose_moves(MoveLanes& moves);

// These run the two sweeps over planes that follow one another. A plane has a vector for each hand, by place,
// and this processor's vectors have `plane_lanes`.
std::size_t plane_lanes();
void average_planes(const TurnGraph& graph, double* values, std::size_t planes);
void maximize_planes(const TurnGraph& graph, double* values, std::size_t planes);

// Takes a chance for each hand, and adds those of the kept hands to the rolls that the other dice make.
void throw_dice(const TurnGraph& graph, LaneBlock* chances);

// Adds `from` times `factor` to the values from `to` on.
void add_scaled(std::span<const double> from, double factor, double* to);

}  // namespace rollwise::impl
