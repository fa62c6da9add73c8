#pragma once

#include <algorithm>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include "solve/turn/turn_lanes.hpp"

namespace rollwise::impl {

// Moves whose values are this close tie. Rounding over a whole game stays under 1e-12, so it never decides a
// move.
inline constexpr double tie_tolerance = 1e-9;

// A search for the best move starts from this, since any value may be negative.
inline constexpr double no_value = -std::numeric_limits<double>::infinity();

// Works out what every roll and every keep is worth within one turn, given what each roll is worth on
// stopping. A turn with announcements is several such chains, which lie across the vector lanes.
class KeepValues {
 public:
  explicit KeepValues(const TurnGraph& graph) : graph_(&graph) { begin(1); }

  // With `by_hand`, a throw of all the dice in chain 0 may also stop as any other chain does.
  void begin(int chains, bool by_hand = false);
  // Gives a place for each roll's worth on stopping, to be filled before `compute`. Where the throw makes no
  // difference, fill only those for no rerolls left.
  std::span<double> stop_values(int rerolls_left = 0, int chain = 0);
  // Runs the sweeps. The calls below then answer for up to so many rerolls left.
  void compute(int rerolls);

  [[nodiscard]] double stop(int roll, int rerolls_left, int chain = 0) const {
    return stops_[stops_.size() == 1 ? 0 : rerolls_left][chain * graph_->hands().roll_count() + roll];
  }
  // Gives the worth of keeping the hand and throwing the other dice, which uses one of the rerolls left.
  [[nodiscard]] double keep(int hand, int rerolls_left, int chain = 0) const {
    return values_of(levels_[rerolls_left - 1])[lane_of(chain) + offset_of(hand)];
  }
  // Gives the worth of the roll's best keep. There must be a reroll left.
  [[nodiscard]] double most_kept(int roll, int rerolls_left, int chain = 0) const;
  // Gives the roll's first keep that is worth at least so much, if it has one.
  [[nodiscard]] std::optional<HandId> first_keep(int roll, int rerolls_left, int chain, double least) const;
  // Gives the hand to keep in chain 0, or nothing when stopping is as good.
  [[nodiscard]] std::optional<HandId> best_keep(int roll, int rerolls_left) const;
  // Gives the mean, over a throw of all the dice, of the best move in any chain.
  double mean_of_best(int rerolls_left);

 private:
  using Level = std::vector<LaneBlock>;

  static double* values_of(Level& level) { return level[0].lanes.data(); }
  static const double* values_of(const Level& level) { return level[0].lanes.data(); }
  [[nodiscard]] std::size_t lane_of(int chain) const { return lanes_[chain]; }
  [[nodiscard]] std::size_t offset_of(int hand) const {
    return graph_->places()[hand] / TurnGraph::place_scale * width_;
  }
  // Gives the rolls of a level the worth of their best moves.
  void choose(Level& level, int rerolls_left);
  void offer_by_hand(Level& level, int rerolls_left) const;

  const TurnGraph* graph_;
  int chains_ = 0;
  bool by_hand_ = false;
  // Values lie in planes. A plane holds a vector of this many chains for each hand, by place.
  std::size_t width_ = 1;
  std::size_t planes_ = 1;
  std::vector<std::size_t> lanes_;  // Each chain's values begin here.
  // At level n, a roll is held with n rerolls left, and any other hand is kept with n + 1.
  std::vector<Level> levels_;
  Level first_throw_;
  std::vector<std::vector<double>> stops_;  // by rerolls left, then chain and roll
};

}  // namespace rollwise::impl
