#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solve/turn/turn_model.hpp"

namespace rollwise::impl {

// Rows of lanes are padded to a multiple of this.
inline constexpr std::size_t lane_step = 4;

constexpr std::size_t padded_lanes(std::size_t lanes) {
  return (lanes + lane_step - 1) / lane_step * lane_step;
}

// Solves one turn for many positions at once, one to a vector lane. The positions share their open boxes, and
// differ only in what each ending is worth. Use one for each thread.
class TurnLanes {
 public:
  // In lane i the ending is worth `values[i] + gain`, which must not be negative.
  struct Outcome {
    const double* values;
    double gain;
    std::span<const RollId> rolls;
  };

  struct Work {
    const TurnModel& model;
    std::span<const Outcome> zeros;
    std::span<const Outcome> scores;
    std::span<double> result;
    void* scratch;
  };

  explicit TurnLanes(const TurnModel& model);

  // `values` must stay as they are until `solve`.
  void add(const TurnEnd& ending, const double* values, double gain) {
    (ending.rolls.empty() ? zeros_ : scores_).push_back({values, gain, ending.rolls});
  }
  // Gives each lane its value before the first throw, and forgets the endings.
  void solve(std::span<double> padded_result);

 private:
  struct alignas(64) CacheLine {
    std::array<double, 2 * lane_step> lanes;
  };

  const TurnModel& model_;
  std::vector<Outcome> zeros_;
  std::vector<Outcome> scores_;
  std::vector<CacheLine> scratch_;  // one for each hand
};

}  // namespace rollwise::impl
