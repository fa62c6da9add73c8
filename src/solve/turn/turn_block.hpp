#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/turn/move_lanes.hpp"
#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// The best moves of one turn, for a block of positions at once. It chooses as TurnValues does. A move is a
// number: below the count of hands it is the hand to keep, and otherwise an ending. Use one for each thread.
class TurnBlock {
 public:
  explicit TurnBlock(const TurnModel& model);

  // The first positions that can share a block: they differ only in their upper sums and their points.
  static std::span<const Position> first_block(std::span<const Position> positions);
  // Gives each position of the block a lane, and prepares for moves with up to `rolls_left`, as in InHand.
  void compute(const Valuation& valuation, std::span<const Position> block, int rolls_left);

  // Those in hand included.
  [[nodiscard]] int rerolls() const { return moves_.rerolls; }
  [[nodiscard]] int best_move(std::size_t lane, int roll, int rerolls_left) const {
    return static_cast<int>(moves_.best[rerolls_left * rolls_ + roll].lanes[lane]);
  }
  // The moves that end the turn, and what each enters.
  [[nodiscard]] const std::vector<int>& endings() const { return endings_; }
  [[nodiscard]] Fill fill(int ending) const { return fills_[ending]; }
  [[nodiscard]] std::size_t move_count() const { return fills_.size(); }

  // By ending: how likely the best play is to end there. `held` is a roll, or a keep that uses one of the
  // rerolls. Without it, the turn's first throw is still to come.
  std::span<const LaneBlock> follow(std::optional<HandId> held);

 private:
  void value_endings(const Valuation& valuation, std::span<const Position> block, int left, int rolls_left);

  MoveLanes moves_;
  int rolls_;
  std::vector<int> endings_;
  // By move.
  std::vector<Fill> fills_;
  std::vector<LaneBlock> chances_;
};

}  // namespace rollwise::impl
