#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solve/turn/move_lanes.hpp"
#include "solve/turn/turn_values.hpp"

namespace rollwise::impl {

// Finds the best move for every roll of a turn, for a block of positions at once. It chooses as TurnValues
// does, and is several times as fast where every roll matters. A move is a number: below the count of hands
// it is the hand to keep, and otherwise an ending. It knows no announcements, and takes only an exact
// valuation. Use one for each thread.
class alignas(64) TurnBlock {
 public:
  explicit TurnBlock(const TurnModel& model);

  // Gives the first positions that can share a block. They differ only in their lanes and their points.
  static std::span<const Position> first_block(std::span<const Position> positions);
  // Gives each position of the block a lane, and prepares for moves with up to `rolls_left`, as in InHand.
  void compute(const Valuation& valuation, std::span<const Position> block, int rolls_left);

  // Gives the rerolls of the turn, with those in hand.
  [[nodiscard]] int rerolls() const { return moves_.rerolls; }
  [[nodiscard]] int best_move(std::size_t lane, int roll, int rerolls_left) const {
    return static_cast<int>(moves_.best[rerolls_left * rolls_ + roll].lanes[lane]);
  }
  [[nodiscard]] Fill fill(int ending) const { return fills_[ending]; }
  [[nodiscard]] std::size_t move_count() const { return fills_.size(); }

  // Gives, for each state, how likely the best play is to end the turn in each way. The answer lasts until
  // the next call. Without `held`, the first throw is still to come. A turn with announcements is left to
  // TurnValues.
  std::span<const std::vector<FillChance>> endings_from(const Valuation& valuation,
                                                        std::span<const CardState> states,
                                                        std::optional<InHand> held = std::nullopt);

 private:
  void value_endings(const Valuation& valuation, std::span<const Position> block, int left, int rolls_left);
  // Sets `chances_` by following the best moves from the dice held.
  void follow(std::optional<RollId> held);

  MoveLanes moves_;
  TurnValues one_turn_;
  int rolls_;
  std::vector<int> endings_;        // These are the moves that can end the turn.
  std::vector<Fill> fills_;         // They go by move.
  std::vector<LaneBlock> chances_;  // So do these.
  std::vector<Position> positions_;
  std::vector<std::vector<FillChance>> answers_;
};

}  // namespace rollwise::impl
